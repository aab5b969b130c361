// HelpRec and Rec, straight from their formulas.
import { mod, packBits, range } from './data.ts';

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
