// Calls cut short by the engine itself, which reaches the inside of wasm and of its translation.
import { join } from 'node:path';
import { Script, createContext } from 'node:vm';
import { ml_kem512 } from 'nttkit';
import { availableBackends, withBackend } from 'nttkit/backends';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../tools/project.ts';
import { freshKeyChecker, memoryOf, schemesFrom, situationsOf } from './situations.ts';

const load = (entry) => import(join(ROOT, 'dist', `${entry}.js`));
const runtime = await load('runtime-node');
const expectFreshKey = freshKeyChecker(ml_kem512);

// One scheme for each family, since the cut falls in the family's C.
const familyOf = (scheme) => runtime.recipes.get(scheme).family.name;
const schemes = (await schemesFrom(load)).filter(
  (scheme, i, all) => all.findIndex((other) => familyOf(other) === familyOf(scheme)) === i,
);

const [loop, context] = [new Script('for (;;) cut()'), createContext()];

function timeOut(cut) {
  context.cut = cut;
  expect(() => loop.runInContext(context, { timeout: 1 })).toThrow(/timed out/);
}

/** Calls at each depth on the way back from a full stack, and gives up after so many overflows. */
function overflow(cut, attempts) {
  let overflows = 0;
  (function descend() {
    try {
      descend();
    } catch (error) {
      if (overflows >= attempts) return;
      try {
        cut();
      } catch {
        overflows++;
        throw error;
      }
    }
  })();
  return overflows;
}

describe.each(await availableBackends())('on %s', (backend) => {
  const rounds = backend === 'js' ? 8 : 24;

  test.each(schemes)('$name survives timeouts and stack overflows', async (unpinned) => {
    const scheme = await withBackend(unpinned, backend);
    const memory = memoryOf(runtime, scheme);
    const situations = situationsOf(scheme);
    const { cut, after } = (situations.keygenMany ?? situations.keygen ?? situations.accept)();
    // A function that is not yet compiled needs far more stack than it does to run.
    cut();
    let overflows = 0;
    for (let round = 0; round < rounds; round++) {
      if (round % 2) timeOut(cut);
      else overflows += overflow(cut, 1 + 2 * round);
      expectFreshKey();
      if (round < rounds - 1) continue;
      after();
      memory.expectWiped();
    }
    expect(overflows).toBeGreaterThan(0);
  });
});

test('timeouts in batches never give the next key zeros', { tags: 'slow' }, () => {
  for (let round = 0; round < 1000; round++) {
    timeOut(() => ml_kem512.keygenMany(16));
    expectFreshKey();
  }
});
