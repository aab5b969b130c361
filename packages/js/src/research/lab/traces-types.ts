import type { Coefficients, RingPolynomial, Splitting } from '../../ring/types.js';

export interface TransformOptions {
  /** As for `createRing`, and at most 1024. */
  readonly n: number;
  /** Odd, and below 2^14. */
  readonly q: number;
  /** By default `'ntt'`. */
  readonly algorithm?: 'ntt' | 'k-red' | 'compact' | 'nussbaumer' | undefined;
  /** By default `'negacyclic'`. */
  readonly polynomial?: RingPolynomial | undefined;
  /** By default `'forward'`. */
  readonly direction?: 'forward' | 'inverse' | undefined;
  /** n integers, or 2n for Nussbaumer's inverse. */
  readonly input: Coefficients;
}

/** Later releases may add kinds. */
export type StageKind =
  | 'input'
  | 'reorder'
  | 'cooley-tukey'
  | 'gentleman-sande'
  | 'trinomial-split'
  | 'trinomial-merge'
  | 'scale'
  | 'twist';

export interface Butterfly {
  /** Where `inputs` lie in the stage before, and `outputs` in this one. */
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  readonly inputs: readonly [number, number];
  readonly outputs: readonly [number, number];
  /** In [0, q). */
  readonly twiddle: number;
  /** Only in Nussbaumer's transform: the power of u of which this is one coefficient. */
  readonly rotation?: number;
}

export interface Stage {
  readonly kind: StageKind;
  /** As the kernel holds them after this stage, so perhaps negative or unreduced. */
  readonly values: readonly number[];
  readonly butterflies: readonly Butterfly[];
  /** What the stage multiplies every value by, besides its kind's formula. In [0, q). */
  readonly factor: number;
  /** The values carry K-RED's k to this power. */
  readonly exponent: number;
}

export interface TransformTrace {
  /** With the root that the kernel uses. Undefined for Nussbaumer's transform. */
  readonly splitting: Splitting | undefined;
  /** The first is the input, and the last is the result, in [0, q). */
  readonly stages: readonly Stage[];
}

export interface ReductionOptions {
  /** Odd, and below 2^14. */
  readonly q: number;
  /** A 16-bit value, from -32767 to 32767. */
  readonly a: number;
  /** The twiddle, of magnitude below q. */
  readonly b: number;
}

export interface ReductionTrace {
  readonly product: number;
  /** result = (product - multiple·q)/2^16 */
  readonly montgomery: { readonly multiple: number; readonly result: number };
  /** result = product - quotient·q */
  readonly barrett: { readonly quotient: number; readonly result: number };
  /** q = k·2^m + 1, product = high·2^m + low, and result = k·low - high. */
  readonly kRed: {
    readonly k: number;
    readonly m: number;
    readonly high: number;
    readonly low: number;
    readonly result: number;
  };
}

export interface ExchangeOptions {
  /** Odd, and at most 12289. */
  readonly q: number;
  /** The k of the noise ψ_k, from 1 to 256. */
  readonly k: number;
  /** 32 bytes, in place of the RNG. */
  readonly seed?: Uint8Array | ArrayBuffer | undefined;
}

/** Each polynomial has 1024 coefficients. */
export interface ExchangeSide {
  readonly secret: readonly number[];
  readonly error: readonly number[];
  /** a·secret + error */
  readonly sent: readonly number[];
  /** What the other side sent, times the secret. Bob adds one more error. */
  readonly values: readonly number[];
  /** 256 reconciled bits. Bit i comes from values i, i + 256, i + 512 and i + 768. */
  readonly bits: readonly number[];
}

export interface ExchangeTrace {
  readonly a: readonly number[];
  readonly alice: ExchangeSide;
  readonly bob: ExchangeSide;
  /** Bob's HelpRec: 1024 values from 0 to 3. */
  readonly hints: readonly number[];
}
