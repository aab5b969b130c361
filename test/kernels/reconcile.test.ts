import { describe, expect, test } from 'vitest';
import * as newhope from '../generated/newhope_probe.ts';
import * as nussbaumer from '../generated/nussbaumer_probe.ts';
import { hex, range, seeded } from '../support/data.ts';
import { helpRec, rec } from '../support/newhope-model.ts';
import { backends, int16s, loadProbe } from '../support/probe.ts';

describe.each([
  ['newhope1024', { q: 12289, ditherSign: 1, tieGivesOne: false }],
  ['newhope_q2047', { q: 2047, ditherSign: 1, tieGivesOne: false }],
  ['newhope_q8191', { q: 8191, ditherSign: 1, tieGivesOne: false }],
  ['ln16', { q: 12289, ditherSign: -1, tieGivesOne: true }],
])('%s reconciliation', (scheme, profile) => {
  const { q } = profile;
  const random = seeded(scheme);
  const edges = range(9)
    .flatMap((eighth) => [-1, 0, 1, 2].map((step) => Math.floor((eighth * q) / 8) + step))
    .filter((v) => v >= 0 && v < q);
  const inputs = [
    ...range(Math.ceil(q / 1024)).map((block) => range(1024).map((i) => (1024 * block + i) % q)),
    ...range(60).map(() => random.integers(1024, 0, edges.length - 1).map((i) => edges[i])),
    ...range(10).map(() => random.integers(1024, 0, q - 1)),
  ].map((v) => ({ v, dither: random.bytes(32), r: random.integers(1024, 0, 3) }));

  test.each(backends)(
    'follows the formulas on every value and on the boundaries, on %s',
    (backend) => {
      const probe =
        q === 12289
          ? loadProbe('newhope', newhope, backend)
          : loadProbe('nussbaumer', nussbaumer, backend);
      for (const { v, dither, r } of inputs) {
        const [hints] = probe[`${scheme}_help_rec`](Int16Array.from(v), dither);
        expect(int16s(hints)).toEqual(helpRec(profile, v, dither));
        const [bits] = probe[`${scheme}_rec`](Int16Array.from(v), Int16Array.from(r));
        expect(hex(bits)).toBe(hex(rec(profile, v, r)));
      }
    },
  );
});
