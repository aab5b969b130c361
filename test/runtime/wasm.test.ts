import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { WASM_BACKENDS } from '../../tools/build/targets.ts';
import { FAMILIES } from '../../tools/records/families.ts';
import { SOURCES_HASH, hashSources } from '../../tools/wasm/modules.ts';
import { moduleOf } from './modules.ts';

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
});
