/** An Observable Plot that fills the width it is given. */
import { plot } from '@observablehq/plot';
import type { PlotOptions } from '@observablehq/plot';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { useWidth } from './useWidth.ts';

export function Chart({
  label,
  options,
}: {
  label: string;
  options: (width: number) => PlotOptions;
}): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const width = useWidth(holder);
  useEffect(() => {
    if (width === 0) return;
    const chart = plot({
      width,
      style: { fontSize: '13px', fontFamily: 'inherit' },
      ...options(width),
    });
    // Plot names its groups in a way that ARIA forbids. The holder has the description.
    for (const group of chart.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
    holder.current?.replaceChildren(chart);
  }, [options, width]);
  return <div className="chart" ref={holder} role="img" aria-label={label} />;
}
