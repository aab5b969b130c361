// A slow model of NTTRU that shares nothing with the C: it evaluates directly, with no butterflies.
import { createCipheriv } from 'node:crypto';
import { hash, mod, packBits, power, range, reverseBits, scaled, unpackBits } from './data.ts';

export const Q = 7681;
export const BETA = 2 ** 16 % Q;
export const BETA_INVERSE = power(BETA, -1, Q);

const GAMMAS = range(256).map((b) => power(20, 1 + 4 * (b >> 7) + 6 * reverseBits(b % 128, 7), Q));
const SHORT = [0, 1, 0, 1, 0, -1, -1, -1, -1, -1, 1, 0, 1, 0, 1, 0];

export const stream = (key, bytes) =>
  createCipheriv('aes-256-ctr', key, Buffer.alloc(16)).update(Buffer.alloc(bytes));
export const short = (bytes) => unpackBits(bytes, 4).map((nibble) => SHORT[nibble]);

/** Block b is a mod (X³ - γ_b). */
export const ntt = (a) =>
  GAMMAS.flatMap((gamma) =>
    range(3).map((c) => {
      let sum = 0;
      for (let j = 255; j >= 0; j--) sum = mod(sum * gamma + a[3 * j + c], Q);
      return sum;
    }),
  );

export const blockProduct = (a, b) =>
  GAMMAS.flatMap((gamma, block) => {
    const product = Array(6).fill(0);
    for (const i of range(3)) {
      for (const j of range(3)) product[i + j] += a[3 * block + i] * b[3 * block + j];
    }
    return range(3).map((c) => mod(product[c] + gamma * product[c + 3], Q));
  });

/** Position in the wire's order, to position in block order. */
const fromWire = (w) => w - (w % 96) + 6 * (w % 16) + Math.floor((w % 96) / 16);
const wireIndex = (group, lane, t) => fromWire(256 * group + 16 * t + lane);

export function packQ(y) {
  const bytes = new Uint8Array(1248);
  for (const group of range(3)) {
    for (const lane of range(16)) {
      const packed = packBits(
        range(16).map((t) => y[wireIndex(group, lane, t)]),
        13,
      );
      for (const u of range(13))
        bytes.set(packed.subarray(2 * u, 2 * u + 2), 416 * group + 32 * u + 2 * lane);
    }
  }
  return bytes;
}

export function unpackQ(bytes) {
  const y = [];
  for (const group of range(3)) {
    for (const lane of range(16)) {
      const packed = range(26).map((i) => bytes[416 * group + 32 * (i >> 1) + 2 * lane + (i & 1)]);
      for (const [t, value] of unpackBits(packed, 13).entries())
        y[wireIndex(group, lane, t)] = value;
    }
  }
  return y;
}

const packMessage = (m) =>
  packBits(
    range(768).map((k) => m[k - (k % 128) + 16 * (k % 8) + ((k % 128) >> 3)] + 1),
    2,
  );

function encrypt(publicKey, m, digest) {
  const r = short(stream(digest.subarray(32), 384));
  const product = scaled(blockProduct(unpackQ(publicKey), ntt(r)), BETA_INVERSE, Q);
  return packQ(ntt(m).map((x, i) => (x + product[i]) % Q));
}

/** Whether the keys are those of the seed: f̂ is as sampled, and ĥ∘f̂ = β·NTT(3g). */
export function areKeysOf(seed, { publicKey, secretKey }) {
  const [f, g3] = [0, 384].map((at) =>
    short(stream(seed, 768).subarray(at, at + 384)).map((x) => 3 * x),
  );
  f[0]++;
  return (
    Buffer.concat([packQ(ntt(f)), publicKey]).equals(secretKey) &&
    `${blockProduct(unpackQ(publicKey), ntt(f))}` === `${scaled(ntt(g3), BETA, Q)}`
  );
}

export const encapsulate = {
  nttru768(publicKey, coins) {
    const m = short(stream(coins, 384));
    const digest = hash('sha512', packMessage(m));
    return [encrypt(publicKey, m, digest), digest.subarray(0, 32)];
  },
  nttru768_ext(publicKey, x) {
    const domain = (first, bytes) => hash('sha512', Uint8Array.of(first), bytes);
    const m = short(stream(domain(2, x).subarray(0, 32), 384));
    const mask = domain(3, packMessage(m));
    const u = x.map((byte, i) => byte ^ mask[i]);
    return [Buffer.concat([encrypt(publicKey, m, domain(1, x)), u]), domain(1, x).subarray(0, 32)];
  },
};
