import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { exportsEngine, wasmEngine } from '../../packages/js/src/runtime/wasm.ts';
import { FAMILIES } from '../../packages/core-c/operations.ts';
import {
  SOURCES_HASH,
  WASM_BACKENDS,
  hashSources,
  modulePath,
} from '../../packages/wasm/modules.ts';
import { sampleCalls } from '../../packages/core-c/test/samples.ts';
import { ROOT } from '../../scripts/project.ts';
import { hash, hex } from '../support/data.ts';

test('the committed wasm was built from these sources', () => {
  const advice = 'The C sources have changed: run `npm run build:wasm`';
  expect(hashSources(), advice).toBe(readFileSync(SOURCES_HASH, 'utf8').trim());
});

const codeOf = (family, backend) => readFileSync(modulePath(family, backend));

async function engineOf(family, backend) {
  if (backend !== 'js') return wasmEngine(backend, codeOf(family, backend));
  const { instantiate } = await import(join(ROOT, 'dist', `${family.name}.js.js`));
  return exportsEngine(backend, instantiate());
}

describe.each(FAMILIES)('the $name module', (family) => {
  test.each(WASM_BACKENDS)('imports nothing, on %s', (backend) => {
    expect(WebAssembly.Module.imports(new WebAssembly.Module(codeOf(family, backend)))).toEqual([]);
  });

  test.each([...WASM_BACKENDS, 'js'])(
    'is small, and every call leaves its memory as it was, on %s',
    async (backend) => {
      const engine = await engineOf(family, backend);
      const memory = Buffer.from(engine.bind({ bytes: 0 }).frame.buffer);
      expect(memory.length).toBeLessThanOrEqual(2 ** 20);

      const before = Buffer.from(memory);
      for (const { name } of sampleCalls(family, engine)) {
        expect(memory.equals(before), `${name} left something behind`).toBe(true);
      }
    },
  );

  test('gives on js what it gives on wasm, for valid and damaged inputs', async () => {
    const resultsOn = async (backend) =>
      Array.from(
        sampleCalls(family, await engineOf(family, backend), 3),
        ({ name, status, after }) => `${name} ${status} ${hex(hash('sha256', after))}`,
      );
    expect(await resultsOn('js')).toEqual(await resultsOn('wasm-scalar'));
  });
});
