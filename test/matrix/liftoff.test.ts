import { describe, expect, test } from 'vitest';
import { allResultsOn } from '../runtime/modules.ts';
import { node26 } from '../support/environment.ts';
import { runModule } from '../support/node.ts';

// tools/wasm/liftoff.ts says why this could go wrong.
describe.runIf(process.arch === 'x64')("V8's baseline compiler without AVX", () => {
  test.each([process.execPath, ...(node26 ? [node26] : [])])('is right in %s', async (node) => {
    const source = `
      import { allResultsOn } from './test/runtime/modules.ts';
      console.log(JSON.stringify(await allResultsOn('simd128')));`;
    const flags = ['--no-enable-avx', '--liftoff-only', '--no-warnings', '--import', 'tsx'];
    // Not wasm-scalar's: some rings keep their transformed values in each backend's own order.
    expect(runModule(source, { node, flags })).toEqual(await allResultsOn('simd128'));
  });
});
