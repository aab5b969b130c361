// Calls cut short between two statements of the library's JavaScript, with no `finally` run.
import { describe, expect, test } from 'vitest';
import { seeded } from '../support/data.ts';
import { cutAfter, load, statementsOf } from './cuttable.ts';
import { freshKeyChecker, memoryOf, schemesFrom, situationsOf } from './situations.ts';

const { availableBackends, withBackend } = await load('backends');
const runtime = await load('runtime-node');
const [schemes, backends] = [await schemesFrom(load), await availableBackends()];
// It is of another family than most, and so must wipe memory that is not its own.
const expectFreshKey = freshKeyChecker((await load('ml-kem')).ml_kem512);

/** The first and the last visit of each statement, since loops repeat some very often. */
const pointsIn = (visited) => [
  ...new Set(
    [...new Set(visited)].flatMap((site) => [visited.indexOf(site), visited.lastIndexOf(site)]),
  ),
];

function expectSoundAfterCuts(scheme, choose) {
  const memory = memoryOf(runtime, scheme);
  let cuts = 0;
  for (const [name, situation] of Object.entries(situationsOf(scheme))) {
    // An empty pool makes every attempt run the same statements, the refill among them.
    const attempt = (run) => {
      const { cut, after } = situation();
      runtime.wipeRandom();
      const result = run(cut);
      expectFreshKey();
      after();
      if (/^(prepareSecret|offer)$/.test(name)) memory.dropForgotten();
      memory.expectWiped();
      return result;
    };
    attempt(statementsOf);
    for (const point of choose(pointsIn(attempt(statementsOf)), name))
      cuts += attempt((cut) => cutAfter(point, cut));
  }
  return cuts;
}

describe.each(backends)('on %s', (backend) => {
  test.each(schemes)('$name survives seeded cuts', async (scheme) => {
    const count = backend === 'js' ? 1 : 6;
    const choose = (points, name) =>
      seeded(`${backend} ${scheme.name} ${name}`)
        .integers(count, 0, points.length - 1)
        .map((i) => points[i]);
    expect(expectSoundAfterCuts(await withBackend(scheme, backend), choose)).toBeGreaterThan(0);
  });
});

describe.each([...new Set([backends[0], 'simd128'])])('on %s', (backend) => {
  const kinds = schemes.filter(({ name }) =>
    /^(ml_kem512|ml_dsa44|newhope1024|X25519MLKEM768)$/.test(name),
  );
  test.each(kinds)('$name survives a cut at every statement', async (scheme) => {
    const cuts = expectSoundAfterCuts(await withBackend(scheme, backend), (points) => points);
    expect(cuts).toBeGreaterThan(200);
  });
});

test('the recovery itself may be cut, any number of times', async () => {
  const kem = await withBackend(schemes[0], 'simd128');
  const memory = memoryOf(runtime, kem);
  const { cut, after } = situationsOf(kem)['a prepared key']();
  cut();
  const inside = statementsOf(cut).length - 20;
  for (let point = 0; point < 150; point++) {
    cut();
    expect(cutAfter(inside, cut)).toBe(true);
    cutAfter(point, cut);
    cutAfter(point % 37, cut);
  }
  after();
  memory.expectWiped();
});

test.each([12289, 2 ** 32])(
  'a ring modulo %s survives cuts while it makes its tables',
  async (q) => {
    const { createRing } = await load('ring');
    const [a, b] = [1, 2].map((seed) => seeded(`ring ${seed}`).integers(64, 0, 12288));
    const product = createRing({ n: 64, q }).multiply(a, b);
    const fresh = () => {
      const ring = createRing({ n: 64, q });
      return () => ring.multiply(a, b);
    };
    const points = pointsIn(statementsOf(fresh()));
    expect(points.length).toBeGreaterThan(100);
    for (const point of points) {
      const multiply = fresh();
      expect(cutAfter(point, multiply)).toBe(true);
      expect(multiply()).toEqual(product);
    }
  },
);

test('a transformed value that a cut call was writing is right, or says that it is not', async () => {
  const { createRing } = await load('ring');
  for (const q of [12289, 2 ** 32]) {
    const ring = createRing({ n: 64, q });
    const a = ring.scale(seeded('a').integers(64, 0, 12288), 1);
    const [x, square] = [ring.forward(a), ring.multiply(a, a)];
    for (const point of pointsIn(
      statementsOf(() => ring.pointwise(x, x, { out: ring.forward(a) })),
    )) {
      const out = ring.forward(a);
      cutAfter(point, () => ring.pointwise(out, x, { out }));
      let result;
      try {
        result = ring.inverse(out);
      } catch (error) {
        result = error.code;
      }
      expect(result).toBeOneOf([a, square, 'ALREADY_USED']);
      expect(ring.inverse(x)).toEqual(a);
    }
  }
});

test('a cut while the backend loads leaves no slower one chosen', async () => {
  const { nttru768 } = await load('nttru');
  for (let point = 0; cutAfter(point, () => nttru768.keygen());) point += 3;
  expect(nttru768.backend).toBe(backends[0]);
});
