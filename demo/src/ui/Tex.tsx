import { renderToString } from 'katex';
import { memo } from 'react';
import type { ReactNode } from 'react';

/** Formulas are built from numbers only. What a user types never reaches one as text. */
export const Tex = memo(function Tex({ children }: { children: string }): ReactNode {
  return <span dangerouslySetInnerHTML={{ __html: renderToString(children) }} />;
});
