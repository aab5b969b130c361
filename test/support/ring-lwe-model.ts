// A slow model of the Ring-LWE scheme. Its sampler walks bit by bit, with no lookup tables, over
// probabilities that it computes in its own way.
import {
  chacha20,
  hash,
  mod,
  packBits,
  parseUniform,
  power,
  range,
  reverseBits,
  unpackBits,
} from './data.ts';

export const PARAMETERS = {
  ring_lwe_p1: { n: 256, q: 7681, bits: 13, psi: 62, s: 11.32, rows: 55, columns: 105 },
  ring_lwe_p2: { n: 512, q: 12289, bits: 14, psi: 49, s: 12.18, rows: 59, columns: 106 },
};

export const ONE = 1n << 512n;

function arctanOfReciprocal(x) {
  let sum = 0n;
  for (let k = 1n, term = ONE / x; term !== 0n; k += 2n, term /= -x * x) sum += term / k;
  return sum;
}

/** Of each magnitude, as a fraction of ONE. By Poisson summation the densities add up to s. */
export function probabilities({ s, rows }) {
  const pi = 16n * arctanOfReciprocal(5n) - 4n * arctanOfReciprocal(239n);
  const hundredths = BigInt(Math.round(100 * s));
  let base = 0n; // exp(-π/s²)
  for (
    let k = 1n, term = ONE;
    term !== 0n;
    term = (-term * pi * 10_000n) / (ONE * hundredths ** 2n * k++)
  )
    base += term;
  return range(rows).map((x) => {
    const density = range(x * x).reduce((product) => (product * base) / ONE, ONE);
    return ((x === 0 ? 100n : 200n) * density) / hundredths;
  });
}

/** Gives a function from a list of bits to the next sample. `bits.at` is the position in the list. */
export function gaussian(parameters) {
  const rows = probabilities(parameters);
  const matrix = range(parameters.columns).map((column) =>
    rows.map((p) => Number((p >> BigInt(511 - column)) & 1n)),
  );
  return (bits) => {
    const start = bits.at;
    let distance = 0;
    for (const [column, digits] of matrix.entries()) {
      distance = 2 * distance + bits.list[start + column];
      for (let row = rows.length - 1; row >= 0; row--) {
        distance -= digits[row];
        if (distance >= 0) continue;
        // The lookups take 8 bits and then 5, wherever the walk ends.
        bits.at = start + (column < 8 ? 8 : Math.max(13, column + 1)) + 1;
        return bits.list[bits.at - 1] ? 0 - row : row;
      }
    }
    throw new Error('the walk left the matrix');
  };
}

export function ringLweModel(parameters) {
  const { n, q, bits, psi } = parameters;
  const sample = gaussian(parameters);
  const points = range(n).map((i) => power(psi, 2 * reverseBits(i, Math.log2(n)) + 1, q));
  const ntt = (a) => points.map((point) => a.reduceRight((sum, x) => mod(sum * point + x, q), 0));
  const combine = (a, b, e) =>
    packBits(
      ntt(e).map((x, i) => mod(a[i] * b[i] + x, q)),
      bits,
    );
  function noise(key, count) {
    const stream = { list: unpackBits(chacha20(key, [0], 2 * n * count), 1), at: 0 };
    return range(count).map(() => range(n).map(() => sample(stream)));
  }

  return (seed, message, coins) => {
    const digest = hash('sha3-512', seed);
    const [rho, sigma] = [digest.subarray(0, 32), digest.subarray(32)];
    const a = parseUniform(rho, n, q, bits);
    const r2 = ntt(unpackBits(chacha20(sigma, [1], n / 8), 1));
    const p = combine(
      a.map((x) => -x),
      r2,
      noise(sigma, 1)[0],
    );
    const [e1, e2, e3] = noise(coins, 3);
    const encoded = unpackBits(message, 1).map((bit, i) => (bit * (q - 1)) / 2 + e3[i]);
    const cipherText = [combine(a, ntt(e1), e2), combine(unpackBits(p, bits), ntt(e1), encoded)];
    return [Buffer.concat([p, rho]), packBits(r2, bits), Buffer.concat(cipherText)];
  };
}
