import { describe, expect, test } from 'vitest';
import { WASM_BACKENDS } from '../../tools/build/targets.ts';
import { FAMILIES } from '../../tools/records/families.ts';
import { sampleCalls } from '../../tools/replay/samples.ts';
import { engineOf, resultsOn } from './modules.ts';

describe.each(FAMILIES)('the $name module', (family) => {
  test.each([...WASM_BACKENDS, 'js'])(
    'is small, and every call leaves its memory as it was, on %s',
    async (backend) => {
      const engine = await engineOf(family, backend);
      expect(engine.memory(0).buffer.byteLength).toBeLessThanOrEqual(2 ** 20);

      const memory = Buffer.from(engine.memory(2 ** 22).buffer);
      const before = Buffer.from(memory);
      for (const { name, before: frame } of sampleCalls(family, engine)) {
        const end = engine.memory(0).byteOffset + frame.length + 2 ** 12;
        const now = Buffer.from(engine.memory(0).buffer);
        expect(now.compare(before, 0, end, 0, end), `${name} left something behind`).toBe(0);
      }
      expect(memory.equals(before)).toBe(true);
    },
  );

  test('gives on js what it gives on wasm, for valid and damaged inputs', async () => {
    expect(await resultsOn(family, 'js')).toEqual(await resultsOn(family, 'wasm-scalar'));
  });
});
