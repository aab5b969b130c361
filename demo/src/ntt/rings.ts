import { traceTransform } from 'nttkit/lab';
import type { Stage, TransformOptions, TransformTrace } from 'nttkit/lab';
import type { RingPolynomial } from 'nttkit/ring';
import { mod, range, scattered } from '../numbers.ts';

export interface NamedRing {
  readonly label: string;
  readonly n: number;
  readonly q: number;
  readonly polynomial?: RingPolynomial;
}

/** These split down to single values. */
export const SPLIT_RINGS = {
  '4-17': { label: 'n = 4, q = 17', n: 4, q: 17 },
  '8-17': { label: 'n = 8, q = 17', n: 8, q: 17 },
  '16-97': { label: 'n = 16, q = 97', n: 16, q: 97 },
} satisfies Record<string, NamedRing>;

export const TOY_RINGS = {
  ...SPLIT_RINGS,
  '16-17': { label: 'Toy ML-KEM', n: 16, q: 17 },
  '12-13': { label: 'Toy NTTRU', n: 12, q: 13, polynomial: 'trinomial' },
} satisfies Record<string, NamedRing>;

export const REAL_RINGS = {
  'ml-kem': { label: 'ML-KEM', n: 256, q: 3329 },
  nttru: { label: 'NTTRU', n: 768, q: 7681, polynomial: 'trinomial' },
  newhope: { label: 'NewHope', n: 1024, q: 12289 },
} satisfies Record<string, NamedRing>;

export const example = ({ n, q }: NamedRing, seed = 0): number[] =>
  seed === 0 ? range(n).map((i) => mod(i + 1, q)) : scattered(n, 10, seed);

/** The library takes no option that it does not know, so the label stays behind. */
export const traceOf = (
  { n, q, polynomial, algorithm }: Omit<TransformOptions, 'input'>,
  input: TransformOptions['input'],
  direction?: TransformOptions['direction'],
): TransformTrace => traceTransform({ n, q, polynomial, algorithm, input, direction });

/** The values are shown reduced anyway, so a stage that only reduces them adds nothing. */
export const shownStages = ({ stages }: TransformTrace): Stage[] =>
  stages.filter(({ kind, factor }) => kind !== 'scale' || factor !== 1);
