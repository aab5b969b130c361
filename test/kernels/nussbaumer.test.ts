import { describe, expect, test } from 'vitest';
import * as layouts from '../generated/nussbaumer_probe.ts';
import { extremes, range, scaled, schoolbook } from '../support/data.ts';
import { backends, int16s, loadProbe } from '../support/probe.ts';

describe.each([2047, 8191])("Nussbaumer's product modulo %i", (q) => {
  // Inputs are centred first, so ±q/2 is the extreme. One row alone keeps it through the transform.
  const halves = extremes('half', 1024, q >> 1);
  const rows = halves.map((a) => a.map((x, i) => (i % 32 ? 0 : x)));
  const inputs = [
    ...halves,
    ...rows,
    ...rows.map((a) => a.map((x) => -Math.sign(x))),
    ...extremes('whole', 1024, q - 1),
  ];
  const pairs = range(2 * inputs.length).map((i) => [
    inputs[i >> 1],
    inputs[(i % 2 ? i >> 1 : 7 * i) % inputs.length],
  ]);
  const expected = pairs.map(([a, b]) => schoolbook(a, b, q).join());

  test.each(backends)('matches schoolbook multiplication on %s', (backend) => {
    const multiply = loadProbe('nussbaumer', layouts, backend)[`nussbaumer_${q}`];
    for (const [i, pair] of pairs.entries()) {
      const product = int16s(multiply(...pair.map((a) => Int16Array.from(a)))[0]);
      expect(scaled(product, 1, q).join()).toBe(expected[i]);
      expect(Math.max(...product.map(Math.abs))).toBeLessThan(q);
    }
  });
});
