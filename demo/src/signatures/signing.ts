/** Real signatures, and the z inside them. */
import { ml_dsa44, ml_dsa65, ml_dsa87 } from 'nttkit/ml-dsa';
import { bitsOf, fieldsOf, largest, range, seedBytes } from '../numbers.ts';

/** From Table 1 of FIPS 204. z follows the `first` bytes of a signature, in fields of `bits`. */
export const SETS = {
  44: { label: 'ML-DSA-44', scheme: ml_dsa44, l: 4, beta: 78, bits: 18, first: 32 },
  65: { label: 'ML-DSA-65', scheme: ml_dsa65, l: 5, beta: 196, bits: 20, first: 48 },
  87: { label: 'ML-DSA-87', scheme: ml_dsa87, l: 7, beta: 120, bits: 20, first: 64 },
};
export const SIGNATURES = 40;

export interface Order {
  set: `${keyof typeof SETS}`;
  message: string;
}

export interface Signed {
  set: Order['set'];
  /** How many coefficients of z lie in each step of β from the mask's edge. */
  counts: number[];
  largest: number;
  isValid: boolean;
}

export function signMany({ set, message: typed }: Order): Signed {
  const { scheme, l, beta, bits, first } = SETS[set];
  const { publicKey, secretKey } = scheme.keygen(seedBytes(32, 1));
  const message = new TextEncoder().encode(typed);
  const signatures = range(SIGNATURES).map((i) =>
    scheme.sign(message, secretKey, { extraEntropy: seedBytes(32, i) }),
  );
  const gamma1 = 2 ** (bits - 1);
  const sizes = signatures.flatMap((signature) =>
    fieldsOf(bitsOf(signature.subarray(first, first + 32 * l * bits)), bits).map((x) =>
      Math.abs(gamma1 - x),
    ),
  );
  const isValid = signatures.every(
    (each) =>
      scheme.verify(each, message, publicKey) &&
      !scheme.verify(each, Uint8Array.of(...message, 33), publicKey),
  );
  const counts = range(8).map(
    (i) => sizes.filter((size) => Math.ceil((gamma1 - size) / beta) === i + 1).length,
  );
  return { set, counts, largest: largest(sizes), isValid };
}
