// Seeded inputs, and plain models of the arithmetic to compare with.
import { createCipheriv, createHash } from 'node:crypto';

export const hex = (bytes) => Buffer.from(bytes).toString('hex');
export const fromHex = (text) => new Uint8Array(Buffer.from(text, 'hex'));
export const hash = (name, ...parts) => createHash(name).update(Buffer.concat(parts)).digest();
export const range = (count) => Array.from({ length: count }, (_, i) => i);
export const mod = (x, q) => ((x % q) + q) % q;

export const chacha20 = (key, nonce, bytes) =>
  createCipheriv('chacha20', key, Buffer.concat([Buffer.alloc(8), Buffer.from(nonce)], 16)).update(
    Buffer.alloc(bytes),
  );

/** NewHope's Parse, for words of `bits` bits below q. */
export const parseUniform = (seed, n, q, bits) =>
  unpackBits(shake(128, seed, 4 * n), 16)
    .map((word) => word % 2 ** bits)
    .filter((x) => x < q)
    .slice(0, n);

export const flipBit = (bytes, bit) => bytes.with(bit >> 3, bytes[bit >> 3] ^ (1 << (bit & 7)));

export const shake = (bits, message, outputLength) =>
  createHash(`shake${bits}`, { outputLength }).update(message).digest();

/** The accumulated test: inputs from one SHAKE128 stream, and each form of results into another. */
export function accumulateForms(rounds, sizes, round) {
  const stream = shake(128, '', rounds * sizes.reduce((a, b) => a + b));
  const digests = [];
  for (let i = 0, at = 0; i < rounds; i++) {
    for (const [form, parts] of round(
      ...sizes.map((size) => stream.subarray(at, (at += size))),
    ).entries()) {
      digests[form] ??= createHash('shake128', { outputLength: 32 });
      for (const part of parts) digests[form].update(part);
    }
  }
  return digests.map((digest) => digest.digest('hex'));
}

export const accumulate = (rounds, sizes, round) =>
  accumulateForms(rounds, sizes, (...inputs) => [round(...inputs)])[0];

export function seeded(label) {
  let counter = 0;
  const bytes = (count) => new Uint8Array(shake(256, `${label} ${counter++}`, count));
  const integers = (count, low, high) =>
    [...new Uint32Array(bytes(4 * count).buffer)].map((x) => low + (x % (high - low + 1)));
  return { bytes, integers };
}

/** Polynomials within ±bound: the constant and alternating extremes, random signs, and random. */
export function extremes(label, n, bound) {
  const random = seeded(label);
  const signs = range(Math.log2(n) | 0).map((bit) =>
    range(n).map((i) => ((i >> bit) & 1 ? -1 : 1)),
  );
  const randomSigns = range(4).map(() => random.integers(n, 0, 1).map((bit) => 2 * bit - 1));
  return [Array(n).fill(1), Array(n).fill(-1), ...signs, ...randomSigns]
    .map((pattern) => pattern.map((sign) => sign * bound))
    .concat([random.integers(n, -bound, bound), Array(n).fill(0)]);
}

export function power(base, exponent, q) {
  const steps = mod(exponent, q - 1);
  return range(steps).reduce((result) => mod(result * base, q), 1);
}

export const reverseBits = (x, bits) => range(bits).reduce((y, i) => 2 * y + ((x >> i) & 1), 0);

export const scaled = (a, factor, q) => a.map((x) => mod(x * factor, q));

/** The product in Z_q[X]/(X^n + 1). */
export function schoolbook(a, b, q) {
  const n = a.length;
  const [x, y] = [scaled(a, 1, q), scaled(b, 1, q)];
  const sums = new Float64Array(2 * n);
  for (let i = 0; i < n; i++) for (let j = 0; j < n; j++) sums[i + j] += x[i] * y[j];
  return range(n).map((i) => mod(sums[i] - sums[n + i], q));
}

export function packBits(values, d) {
  const bytes = new Uint8Array((values.length * d) / 8);
  for (let bit = 0; bit < 8 * bytes.length; bit++) {
    bytes[bit >> 3] |= ((values[Math.floor(bit / d)] >> (bit % d)) & 1) << (bit & 7);
  }
  return bytes;
}

export function unpackBits(bytes, d) {
  const bit = (i) => (bytes[i >> 3] >> (i & 7)) & 1;
  return range((8 * bytes.length) / d).map((i) =>
    range(d).reduce((value, j) => value | (bit(i * d + j) << j), 0),
  );
}
