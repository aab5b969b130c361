import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { WASM_BACKENDS } from '../../tools/build/targets.ts';
import { FAMILIES } from '../../tools/records/families.ts';
import { SOURCES_HASH, hashSources } from '../../tools/wasm/modules.ts';
import { sampleCalls } from '../../tools/replay/samples.ts';
import { engineOf, moduleOf, resultsOn } from './modules.ts';

test('the committed wasm was built from these sources', () => {
  const advice = 'The C sources have changed: run `npm run build:wasm`';
  expect(hashSources(), advice).toBe(readFileSync(SOURCES_HASH, 'utf8').trim());
});

describe.each(FAMILIES)('the $name module', (family) => {
  test.each(WASM_BACKENDS)('imports nothing, on %s', (backend) => {
    expect(WebAssembly.Module.imports(new WebAssembly.Module(moduleOf(family, backend)))).toEqual(
      [],
    );
  });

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
