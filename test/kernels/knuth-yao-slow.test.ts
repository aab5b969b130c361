import { describe, expect, test } from 'vitest';
import * as layouts from '../generated/ring_lwe_probe.ts';
import { packBits, range, seeded, unpackBits } from '../support/data.ts';
import { backends, int16s, int32s, loadProbe } from '../support/probe.ts';
import { ONE, PARAMETERS, gaussian, probabilities } from '../support/ring-lwe-model.ts';

describe.each([
  ['ring_lwe_p1', 249, 11],
  ['ring_lwe_p2', 247, 13],
])('the Knuth-Yao sampler of %s', (name, firstHits, secondMisses) => {
  const parameters = PARAMETERS[name];
  const { n, s, columns } = parameters;
  const model = gaussian(parameters);

  test('its matrix misses less than 2^-90 of the probability, over a whole encryption', () => {
    const cut = BigInt(512 - columns);
    const covered = probabilities(parameters).reduce((sum, p) => sum + ((p >> cut) << cut), 0n);
    expect((ONE - covered) * BigInt(3 * n)).toBeLessThan(ONE >> 90n);
  });

  describe.each(backends)('on %s', (backend) => {
    const probe = loadProbe('ring_lwe', layouts, backend);
    const random = seeded(name);
    function walk(list) {
      const [sample, used] = probe[`${name}_walk`](packBits(list, 1));
      return [int16s(sample)[0], int32s(used)[0]];
    }
    function expectSameWalk(list) {
      const bits = { list, at: 0 };
      const result = walk(list);
      expect(result).toEqual([model(bits), bits.at]);
      return result[1];
    }

    test("the tables agree with the walk, and have the paper's hit rates", () => {
      const rest = unpackBits(random.bytes(16), 1).slice(13);
      const used = range(8192).map((start) =>
        expectSameWalk([...range(13).map((i) => (start >> i) & 1), ...rest]),
      );
      expect(used.filter((count) => count === 9)).toHaveLength(32 * firstHits);
      expect(used.filter((count) => count > 14)).toHaveLength(secondMisses);
    });

    test('walks that end in the deepest columns follow the exact probabilities', () => {
      const used = range(columns - 7).flatMap((depth) =>
        range(8).map(() => {
          const ending = unpackBits(random.bytes(1), 1).slice(0, 3);
          return expectSameWalk(
            range(128).map((i) => (i < depth ? 1 : (ending[i - depth - 3] ?? 0))),
          );
        }),
      );
      expect(Math.max(...used)).toBeGreaterThan(95);
    });

    test('a million samples pass a chi-squared test', () => {
      const counts = Array(35).fill(0);
      for (const _ of range(256)) {
        for (const x of int16s(probe[`${name}_gaussian`](random.bytes(32))[0]))
          counts[Math.max(-17, Math.min(17, x)) + 17]++;
      }
      const expected = Array(35).fill(0);
      for (let x = -60; x <= 60; x++)
        expected[Math.max(-17, Math.min(17, x)) + 17] +=
          (2 ** 20 * Math.exp((-Math.PI * x * x) / s ** 2)) / s;
      // The 99.9th percentile for 34 degrees of freedom.
      expect(
        counts.reduce((sum, count, i) => sum + (count - expected[i]) ** 2 / expected[i], 0),
      ).toBeLessThan(65.2);
    });
  });
});
