// What a page carries, by each bundler, from the packed tarball.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from 'vitest';
import { listFiles } from '../../tools/project.ts';
import { installTarball } from '../support/tarball.ts';
import { PAGE_BUNDLERS, esbuild } from './bundlers.ts';
import { modulesIn } from './modules.ts';

let project;
beforeAll(async () => {
  project = await installTarball();
});

/** The scripts of a page that uses some exports, each given as [name, entry]. */
async function scriptsOf(bundler, ...imports) {
  const lines = imports.map(
    ([name, entry]) => `import { ${name} } from '${entry}'; console.log(${name});`,
  );
  writeFileSync(join(project, 'one.js'), lines.join('\n'));
  const files = listFiles(await bundler(project, 'one.js')).filter((file) => file.endsWith('.js'));
  return files.map((file) => readFileSync(file, 'utf8'));
}

describe.each(Object.entries(PAGE_BUNDLERS))('%s', (_, bundler) => {
  test.each([
    ['ml_kem768', 'nttkit', 'ml_kem'],
    ['ml_kem768', 'nttkit/ml-kem', 'ml_kem'],
    ['ml_kem768_x25519', 'nttkit', 'x_wing'],
    ['ml_kem768_p256', 'nttkit', 'p256'],
    ['ml_kem1024_p384', 'nttkit/hybrid', 'p384'],
    ['X25519MLKEM768', 'nttkit/tls', 'x_wing'],
    ['KEM_MLKEM768_P256', 'nttkit/hpke', 'p256'],
    ['ml_dsa65', 'nttkit/ml-dsa', 'ml_dsa'],
    ['nttru768', 'nttkit/nttru', 'nttru'],
    ['ring_lwe_p1', 'nttkit/ring-lwe', 'ring_lwe'],
    ['newhope_q2047', 'nttkit/newhope', 'nussbaumer'],
    ['ln16', 'nttkit/newhope', 'newhope'],
    ['KEM_ML_KEM_768', 'nttkit/hpke', 'ml_kem'],
    ['KEM_MLKEM768_X25519', 'nttkit/hpke', 'x_wing'],
  ])('gives a page with %s from %s only the module %s', async (name, entry, family) => {
    expect((await scriptsOf(bundler, [name, entry])).flatMap(modulesIn)).toEqual([
      `${family}.simd128`,
    ]);
  });

  test('gives a page with createRing only the two modules of the rings', async () => {
    const modules = (await scriptsOf(bundler, ['createRing', 'nttkit/ring'])).flatMap(modulesIn);
    expect(modules.toSorted()).toEqual(['ring.simd128', 'ring_lanes.simd128']);
  });
});

describe('split by Vite', () => {
  /** The modules of each chunk that has any. The page's first chunk sorts first. */
  async function chunksOf(...imports) {
    const chunks = (await scriptsOf(PAGE_BUNDLERS.vite, ...imports)).map(modulesIn);
    return chunks.filter((modules) => modules.length > 0);
  }

  test('a page with one KEM and nttkit/keys leaves the others for later', async () => {
    const chunks = await chunksOf(
      ['KEM_MLKEM768_X25519', 'nttkit/hpke'],
      ['importKey', 'nttkit/keys'],
    );
    expect(chunks[0]).toEqual(['x_wing.simd128']);
    expect(chunks.slice(1).toSorted()).toEqual(
      ['ml_dsa', 'ml_kem', 'p256', 'p384', 'slh_sha256', 'slh_sha512', 'slh_shake'].map(
        (family) => [`${family}.simd128`],
      ),
    );
  });

  test('each module of nttkit/backends is a chunk of its own', async () => {
    const chunks = await chunksOf(['withBackend', 'nttkit/backends']);
    expect(chunks).toEqual(expect.arrayContaining([['js'], ['ml_kem.wasm-scalar']]));
    expect(chunks.filter((modules) => modules.length > 1)).toEqual([]);
  });
});

test.each([
  [16.5, ['ml_kem768', 'nttkit']],
  [29.5, ['ml_kem768_x25519', 'nttkit']],
  [34.5, ['ml_kem768_x25519', 'nttkit'], ['seal, open', 'nttkit/seal']],
  [14, ['slh_dsa_shake_128f', 'nttkit/slh-dsa']],
  [14, ['slh_dsa_sha2_128f', 'nttkit/slh-dsa']],
  // It has SHA-512 as well.
  [14.5, ['slh_dsa_sha2_256f', 'nttkit/slh-dsa']],
])('a page takes at most %d KiB, gzipped, with %j', async (limit, ...imports) => {
  const minify = (folder, entry) => esbuild(folder, [entry], { minify: true });
  const [script] = await scriptsOf(minify, ...imports);
  expect(gzipSync(script, { level: 9 }).length).toBeLessThanOrEqual(1024 * limit);
});
