import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { FAMILIES } from '../../packages/core-c/operations.ts';
import { WASM_BACKENDS, modulePath } from '../../packages/wasm/modules.ts';
import { bundle } from '../support/browser.ts';
import { readFileSync } from 'node:fs';

const page = (name, entry) =>
  bundle(`import { ${name} } from '${entry}'; console.log(${name}.name);`, { minify: true });

const modulesIn = (code) =>
  FAMILIES.flatMap((family) =>
    WASM_BACKENDS.filter((backend) =>
      code.includes(readFileSync(modulePath(family, backend)).toString('hex')),
    ).map((backend) => `${family.name} ${backend}`),
  );

test.each([
  ['ml_kem768', 'nttkit', 'ml_kem'],
  ['ml_kem768', 'nttkit/ml-kem', 'ml_kem'],
  ['ml_kem768_x25519', 'nttkit', 'x_wing'],
  ['nttru768', 'nttkit/nttru', 'nttru'],
  ['ring_lwe_p1', 'nttkit/ring-lwe', 'ring_lwe'],
  ['createRing', 'nttkit/ring', 'ring'],
  ['newhope_q2047', 'nttkit/newhope', 'nussbaumer'],
  ['ln16', 'nttkit/newhope', 'newhope'],
])('a page with %s from %s carries only the module %s', async (name, entry, family) => {
  expect(modulesIn(await page(name, entry))).toEqual([`${family} simd128`]);
});

test('a page with ML-KEM-768 takes at most 20 KB, gzipped', async () => {
  expect(gzipSync(await page('ml_kem768', 'nttkit'), { level: 9 }).length).toBeLessThanOrEqual(
    20_000,
  );
});
