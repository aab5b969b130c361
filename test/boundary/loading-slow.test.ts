// Only the package's own addon, of this very build, is ever loaded.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../tools/project.ts';
import { hasCompiler } from '../support/environment.ts';
import { runModule } from '../support/node.ts';
import { newFolder, userEnv } from '../support/tarball.ts';

const PREBUILD = `prebuilds/${process.platform}-${process.arch}/nttkit.node`;

const REPORT = `
  import { ml_kem768 as kem } from 'nttkit';
  import { unavailableBackends } from 'nttkit/backends';
  let opened = 0;
  const { dlopen } = process;
  process.dlopen = (...args) => (opened++, dlopen(...args));
  const { publicKey, secretKey } = kem.keygen();
  const { cipherText, sharedSecret } = kem.encapsulate(publicKey);
  const agree = Buffer.compare(kem.decapsulate(cipherText, secretKey), sharedSecret) === 0;
  const reason = (await unavailableBackends()).find(({ name }) => name === 'native-scalar')?.reason;
  console.log(JSON.stringify({ backend: agree && kem.backend, opened: opened > 0, reason }));`;

const bundle = (contents, outfile, options) =>
  build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    platform: 'node',
    format: 'esm',
    outfile,
    logLevel: 'error',
    ...options,
  });

const node = (program, ...args) =>
  execFileSync(program, args, { encoding: 'utf8', env: userEnv(), stdio: 'pipe' });

describe.skipIf(!hasCompiler)('the addon', () => {
  // With conditions of its own, esbuild no longer says that it is a bundler.
  test.each([
    ['app/server.mjs', {}],
    ['app/server.mjs', { conditions: [] }],
    ['dist/runtime-node.js', { conditions: [] }],
  ])('is not taken from beside the bundle %s, with %o', async (path, options) => {
    const folder = newFolder();
    cpSync(join(ROOT, 'prebuilds'), join(folder, 'prebuilds'), { recursive: true });
    writeFileSync(join(folder, 'package.json'), '{ "name": "app", "type": "module" }');
    await bundle(REPORT, join(folder, path), options);
    expect(JSON.parse(node(process.execPath, join(folder, path)))).toEqual({
      backend: 'simd128',
      opened: false,
      reason: expect.stringMatching(/bundled/),
    });
  });

  const relabel = (file, change) =>
    writeFileSync(
      `${file}.json`,
      JSON.stringify({ ...JSON.parse(readFileSync(`${file}.json`)), ...change }),
    );
  function changeBuild(file) {
    const [code, { build: id }] = [readFileSync(file), JSON.parse(readFileSync(`${file}.json`))];
    code[code.indexOf(id)] ^= 0x40;
    writeFileSync(file, code);
  }

  test.each([
    ['cut short', (file) => truncateSync(file, 8192), false],
    ['from another version', (file) => relabel(file, { build: 'other' }), false],
    ['not what its label says', changeBuild, true],
  ])('gives way to wasm if it is %s', (_, damage, opened) => {
    const cwd = newFolder();
    for (const name of ['package.json', 'dist', dirname(PREBUILD)])
      cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
    expect(runModule(REPORT, { cwd })).toMatchObject({ opened: true });
    damage(join(cwd, PREBUILD));
    expect(runModule(REPORT, { cwd })).toEqual({
      backend: 'simd128',
      opened,
      reason: expect.stringMatching(/damaged, or from another version/),
    });
  });

  test('is used when a code signature has made it longer', () => {
    const cwd = newFolder();
    for (const name of ['package.json', 'dist', dirname(PREBUILD)])
      cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
    const unsigned = runModule(REPORT, { cwd });
    appendFileSync(join(cwd, PREBUILD), Buffer.alloc(9000, 'signature'));
    expect(runModule(REPORT, { cwd })).toEqual({ backend: unsigned.backend, opened: true });
  });
});

test('a bundle has no use for its own address, which some bundlers would write into it', async () => {
  const outfile = join(newFolder(), 'server.mjs');
  await bundle(REPORT, outfile);
  expect(readFileSync(outfile, 'utf8')).not.toMatch(/import\.meta/);
});
