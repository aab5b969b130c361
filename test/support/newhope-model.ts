// HelpRec, Rec and Protocol 5.1, straight from their formulas.
import {
  chacha20,
  hash,
  mod,
  packBits,
  parseUniform,
  range,
  schoolbook,
  unpackBits,
} from './data.ts';

const sum = (values) => values.reduce((a, b) => a + b);

export function helpRec({ q, ditherSign }, v, dither) {
  const r = [];
  for (const i of range(256)) {
    const d = (dither[i >> 3] >> (i & 7)) & 1;
    const x = range(4).map((j) => 8 * v[i + 256 * j] + 4 * ditherSign * d);
    const nearest = x.map((value) => Math.floor((value + q) / (2 * q)));
    const below = x.map((value) => Math.max(0, Math.floor(value / (2 * q))));
    const k = sum(x.map((value, j) => Math.abs(value - 2 * q * nearest[j]))) < 2 * q ? 0 : 1;
    const w = k === 0 ? nearest : below;
    for (const j of range(4)) r[i + 256 * j] = mod(j < 3 ? w[j] - w[3] : k + 2 * w[3], 4);
  }
  return r;
}

export function rec({ q, tieGivesOne }, v, r) {
  const bits = range(256).map((i) => {
    const y = range(4).map(
      (j) => 8 * v[i + 256 * j] - q * ((j < 3 ? 2 * r[i + 256 * j] : 0) + r[i + 768]),
    );
    const distance = sum(y.map((value) => Math.min(mod(value, 8 * q), mod(-value, 8 * q))));
    return distance < 8 * q || (tieGivesOne && distance === 8 * q) ? 1 : 0;
  });
  return packBits(bits, 1);
}

function psi3(key, index) {
  const bits = unpackBits(chacha20(key, [index], 768), 1);
  return range(1024).map((i) => sum(range(3).map((j) => bits[6 * i + j] - bits[6 * i + 3 + j])));
}

function psi12(key, index) {
  const bits = unpackBits(chacha20(key, [index], 3072), 1);
  const weight = (start, count) => sum(bits.slice(start, start + count));
  const twelve = (half, p) =>
    weight(8 * (1024 * half + p), 8) + weight(8 * (2048 + p) + 4 * half, 4);
  return range(1024).map((i) => twelve(i >> 9, 2 * (i % 512)) - twelve(i >> 9, 2 * (i % 512) + 1));
}

/** Both messages and Bob's secret, by schoolbook multiplication. */
export function protocol51(q, seed, coins) {
  const [bits, noise] = q === 2047 ? [11, psi3] : [13, psi12];
  const profile = { q, ditherSign: 1, tieGivesOne: false };
  const rho = hash('sha3-256', seed.subarray(0, 32));
  const a = parseUniform(rho, 1024, q, bits);
  function sample(x, key, index) {
    const e = noise(key, index);
    return schoolbook(x, noise(key, 0), q).map((y, i) => mod(y + e[i], q));
  }
  const b = sample(a, seed.subarray(32), 1);
  const v = sample(b, coins, 2);
  const r = helpRec(profile, v, chacha20(coins, [0, 0, 0, 0, 0, 0, 0, 3], 32));
  return [
    Buffer.concat([packBits(b, bits), rho]),
    Buffer.concat([packBits(sample(a, coins, 1), bits), packBits(r, 2)]),
    hash('sha3-256', rec(profile, v, r)),
  ];
}
