/** The factor tree, read off the twiddles of a forward trace. */
import type { TransformTrace } from 'nttkit/lab';
import { at, mod, modulusText, powerOf, range } from '../numbers.ts';
import type { NamedRing } from './rings.ts';

/** For each level below the root, the γ of each factor X^d - γ. */
export function factorConstants({ stages }: TransformTrace, q: number): number[][] {
  return stages
    .filter(({ butterflies }) => butterflies.length > 0)
    .map(({ kind, butterflies }, level) =>
      range(2 ** level).flatMap((node) => {
        const { twiddle } = at(butterflies, (node * butterflies.length) >> level);
        return [twiddle, mod((kind === 'trinomial-split' ? 1 : 0) - twiddle, q)];
      }),
    );
}

export const factorLabels = (
  trace: TransformTrace,
  { n, q, polynomial }: NamedRing,
): string[][] => [
  [modulusText(n, polynomial)],
  ...factorConstants(trace, q).map((level) =>
    level.map((gamma) => `${powerOf('X', n / level.length)} − ${gamma}`),
  ),
];
