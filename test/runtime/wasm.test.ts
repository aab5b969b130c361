import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wasmEngine } from '../../packages/js/src/runtime/wasm.ts';
import { FAMILIES } from '../../packages/core-c/operations.ts';
import {
  SOURCES_HASH,
  WASM_BACKENDS,
  hashSources,
  modulePath,
} from '../../packages/wasm/modules.ts';
import { sampleCalls } from '../../packages/core-c/test/samples.ts';

test('the committed wasm was built from these sources', () => {
  const advice = 'The C sources have changed: run `npm run build:wasm`';
  expect(hashSources(), advice).toBe(readFileSync(SOURCES_HASH, 'utf8').trim());
});

describe.each(FAMILIES)('the $name module', (family) => {
  test.each(WASM_BACKENDS)(
    'is small, and every call leaves its memory as it was, on %s',
    (backend) => {
      const code = readFileSync(modulePath(family, backend));
      expect(WebAssembly.Module.imports(new WebAssembly.Module(code))).toEqual([]);
      const engine = wasmEngine(backend, code);
      const memory = Buffer.from(engine.bind({ bytes: 0 }).frame.buffer);
      expect(memory.length).toBeLessThanOrEqual(2 ** 20);

      const before = Buffer.from(memory);
      for (const { name } of sampleCalls(family, engine)) {
        expect(memory.equals(before), `${name} left something behind`).toBe(true);
      }
    },
  );
});
