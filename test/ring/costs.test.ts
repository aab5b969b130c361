// What a ring may spend: memory, and conversions between domains.
import { createRing } from 'nttkit/ring';
import { expect, test, vi } from 'vitest';
import * as steps from '../../packages/js/src/generated/ring_steps.ts';
import { planRing } from '../../packages/js/src/ring/plan.ts';
import { transformedDomain } from '../../packages/js/src/ring/transformed.ts';
import { range } from '../support/data.ts';
import { runModule } from '../support/node.ts';
import { backends } from '../support/probe.ts';

/** How many bytes outside the heap `work` leaves in use, after `warmUp`. */
const bytesKept = (backend, warmUp, work) =>
  runModule(
    `import { createRing } from 'nttkit/ring';
    const use = (n, q) => createRing({ n, q }).forward(new Int32Array(n));
    async function usage() {
      for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 20, gc()));
      return process.memoryUsage().external;
    }
    ${warmUp};
    const before = await usage();
    ${work};
    console.log((await usage()) - before);`,
    { flags: ['--expose-gc'], env: { NTTKIT_BACKEND: backend } },
  );

const MIB = 2 ** 20;

test.each([...new Set([backends[0], 'simd128'])])(
  'on %s, memory follows what is in use',
  { tags: 'slow' },
  (backend) => {
    // Keeping them would take 16 MiB, and 160.
    for (const q of ['40961', '2n ** 64n']) {
      const rings = `for (let i = 0; i < 500; i++) use(4096, ${q})`;
      expect(bytesKept(backend, `use(4096, ${q})`, rings)).toBeLessThan(5 * MIB);
    }
    // In one turn of the event loop. Keeping the values would take 800 MiB.
    const start =
      'const ring = createRing({ n: 1024, q: 1073479681 }); let x = ring.forward(new Int32Array(1024))';
    const loop = `for (let i = 0; i < 2e5; i++) x = ring.add(x, x);
      gc();
      if (process.memoryUsage().external - before > 2 ** 26) throw new Error('values pile up')`;
    expect(bytesKept(backend, start, loop)).toBeLessThan(MIB);
    // A ring with n = 2^17 and q = 2^64 takes 32 MiB.
    expect(bytesKept(backend, '', 'use(256, 8192)')).toBeLessThan(5 * MIB);
    const refused = 'try { createRing({ n: 2 ** 17, q: 2n ** 64n }).forward([1]) } catch {}';
    expect(bytesKept(backend, '', refused)).toBeLessThan(MIB / 16);
  },
);

test('values survive being moved out, and the heap grows until a chain copies nothing', () => {
  const ring = createRing({ n: 4096, q: 1073479681 });
  const [small, word] = [createRing({ n: 32, q: 193 }), (i) => new Int32Array(4096).fill(i)];
  // Three times what the heap starts with.
  const values = range(768).map((i) => ring.forward(word(i)));
  const [one, kept] = [ring.forward(word(1)), small.forward(range(32))];
  const round = () => values.forEach((value) => ring.add(value, one, { out: value }));
  const chain = () => ring.dot([ring.scale(one, 3)], [ring.automorphism(one, 5)]);
  range(20).forEach(round);
  chain();
  const typed = Object.getPrototypeOf(Uint8Array.prototype);
  const views = vi.spyOn(typed, 'subarray');
  round();
  chain();
  expect(views.mock.calls.length).toBe(0);
  views.mockRestore();
  expect(values.map((value) => ring.inverse(value)[77])).toEqual(range(768).map((i) => i + 21));
  expect([...small.inverse(kept)]).toEqual(range(32));
});

/** How often `chain` goes back to coefficients. */
function conversions(options, chain) {
  const seen = [];
  const toCell = (_, __, step) => (seen.push(step), { free() {} });
  const { enter, combine } = transformedDomain({ toCell }, planRing(options));
  const combining = (step) => (a, b) => combine(step, a, b);
  chain(enter(steps.FORWARD), combining(steps.POINTWISE), combining(steps.ADD));
  return seen.filter((step) => step === steps.INVERSE).length;
}

const sumOfProducts = (count) => (x, times, plus) =>
  range(count)
    .map(() => times(x, x))
    .reduce(plus);
const horner = (x, times, plus) => range(2000).reduce((sum) => plus(times(sum, x), x), x);

test.each([12289, 1073479681, 2n ** 64n - 2n ** 32n + 1n])('no chain converts modulo %s', (q) => {
  expect(conversions({ n: 1024, q }, horner)).toBe(0);
});

test('the CRT converts only when its integers would not fit', () => {
  const largest = { n: 2 ** 17, q: 2n ** 64n };
  expect(conversions(largest, sumOfProducts(8))).toBe(0);
  expect(conversions(largest, sumOfProducts(80))).toBeLessThan(10);
  expect(conversions({ n: 256, q: 8192 }, sumOfProducts(1000))).toBe(0);
  expect(conversions(largest, horner)).toBe(1999);
});
