// Ways in which packages like this one have failed their users, tried on the packed tarball. Those
// that need another runtime are in the files beside this one, and test/runtime has the details.
import { once } from 'node:events';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { Worker } from 'node:worker_threads';
import { availableBackends } from 'nttkit/backends';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { FORMS, bothForm, privateAs, sampleKey } from '../keys/samples.ts';
import { flipBit, hex, range, seeded } from '../support/data.ts';
import { hasCompiler } from '../support/environment.ts';
import { runModule } from '../support/node.ts';
import { installTarball, shell } from '../support/tarball.ts';
import { esbuild } from './bundlers.ts';

const key = sampleKey('ML-KEM-768');
const backends = await availableBackends();
const refusal = (code, pattern) =>
  expect.objectContaining({ name: 'NttkitError', code, message: expect.stringMatching(pattern) });

let project, load;
beforeAll(async () => {
  project = await installTarball();
  load = createRequire(join(project, 'package.json'));
});
afterEach(() => vi.unstubAllGlobals());

describe.each(backends)('on %s', (backend) => {
  let kem;
  beforeAll(async () => {
    kem = await load('nttkit/backends').withBackend(load('nttkit').ml_kem768, backend);
  });

  test("a Buffer, an offset view and another realm's array are read exactly", () => {
    const amidOthers = Buffer.concat([Buffer.alloc(5, 1), key.seed, Buffer.alloc(5, 1)]);
    const foreign = runInNewContext('Uint8Array.from(seed)', key);
    for (const seed of [Buffer.from(key.seed), amidOthers.subarray(5, -5), foreign, foreign.buffer])
      expect(hex(kem.keygen(seed).secretKey)).toBe(hex(key.secretKey));
  });

  test('outputs are copies, which later calls leave alone', () => {
    const pair = kem.keygen(key.seed);
    kem.keygen();
    expect({ ...pair, seed: pair.seed }).toEqual({ ...key, seed: key.seed });
    for (const output of [pair.publicKey, pair.secretKey, pair.seed])
      expect(output.buffer.byteLength).toBe(output.length);
  });

  test('both key checks of FIPS 203 run', () => {
    const unreduced = key.publicKey.slice().fill(0xff, 0, 2);
    expect(() => kem.encapsulate(unreduced)).toThrow(refusal('INVALID_KEY', /out of range/));
    const wrongHash = flipBit(key.secretKey, 8 * (key.secretKey.length - 33));
    expect(() => kem.decapsulate(new Uint8Array(1088), wrongHash)).toThrow(
      refusal('INVALID_KEY', /hash/),
    );
  });

  test('several worker threads run at once', async () => {
    const source = `
      const { parentPort, workerData } = require('node:worker_threads');
      const { ml_kem768 } = require('node:module').createRequire(workerData.from)('nttkit');
      const keys = Array.from({ length: 100 }, () => ml_kem768.keygen(workerData.seed).secretKey.join());
      parentPort.postMessage([ml_kem768.backend, ...new Set(keys)]);`;
    const workerData = { seed: key.seed, from: join(project, 'package.json') };
    const options = { eval: true, workerData, env: { NTTKIT_BACKEND: backend } };
    for (const [result] of await Promise.all(
      range(3).map(() => once(new Worker(source, options), 'message')),
    ))
      expect(result).toEqual([backend, key.secretKey.join()]);
  });
});

test('a string of the right length is refused, with a hint', async () => {
  const { keygen } = load('nttkit').ml_kem768;
  const texts = {
    hex: hex(key.seed),
    base64: Buffer.from(key.seed).toString('base64'),
    PEM: await privateAs('pem', key),
  };
  for (const [encoding, text] of Object.entries(texts))
    expect(() => keygen(text.slice(0, 64))).toThrow(
      refusal('INVALID_TYPE', `looks like ${encoding}`),
    );
});

test('a generator that fills the whole buffer behind a view harms nothing, and none is an error', () => {
  const { keygen } = load('nttkit').ml_kem768;
  const fill = (view) =>
    new Uint8Array(view.buffer).set(seeded('polyfill').bytes(view.buffer.byteLength));
  const earlier = keygen(key.seed);
  vi.stubGlobal('crypto', { getRandomValues: fill });
  const pair = keygen();
  expect(pair).toEqual(keygen(seeded('polyfill').bytes(64)));
  expect({ ...earlier, seed: earlier.seed }).toEqual({ ...key, seed: key.seed });
  vi.stubGlobal('crypto', undefined);
  expect(keygen).toThrow(refusal('NO_RANDOMNESS', /is missing/));
});

test('every PKCS#8 form imports, the seed is the default, and z is compared', async () => {
  const { exportKey, importKey } = load('nttkit/keys');
  for (const form of FORMS)
    expect((await importKey(await privateAs('pem', key, form))).secretKey).toEqual(key.secretKey);
  const options = { part: 'private', format: 'der' };
  expect(await exportKey(key, options)).toEqual(await privateAs('der', key, 'seed'));
  const otherZ = bothForm(flipBit(key.seed, 511), key.secretKey);
  await expect(importKey(otherZ)).rejects.toEqual(refusal('INVALID_KEY', /inconsistent/));
});

test("a scheme's chunk that does not arrive is a clear error", async () => {
  const cwd = await installTarball();
  rmSync(join(cwd, 'node_modules/nttkit/dist/ml-kem.js'));
  const source = `
    import { importKey } from 'nttkit/keys';
    const { name, code, message } = await importKey(${JSON.stringify(await privateAs('pem', key))}).catch((error) => error);
    console.log(JSON.stringify({ name, code, message }));`;
  expect(runModule(source, { cwd })).toEqual(refusal('NO_BACKEND', /could not be imported/));
});

test('the docs that it ships say how to recognise Kyber', () => {
  const page = readFileSync(join(project, 'node_modules/nttkit/docs/schemes.md'), 'utf8');
  expect(page).toMatch(/Kyber round 3 has the same sizes.*never\s+agree/s);
});

test.runIf(process.arch === 'x64')(
  'without SIMD, the error names the cause, and its cure works',
  async () => {
    const source = `
    import { ml_kem768 } from 'nttkit';
    const attempt = () => { try { return ml_kem768.backend; } catch ({ message }) { return message; } };
    const before = attempt();
    await import('nttkit/fallback');
    console.log(JSON.stringify([before, attempt()]));`;
    writeFileSync(join(project, 'no-simd.js'), source);
    const folder = await esbuild(project, ['no-simd.js'], { outExtension: { '.js': '.mjs' } });
    expect(
      JSON.parse(shell(`"${process.execPath}" --no-enable-sse4-1 no-simd.mjs`, folder)),
    ).toEqual([
      expect.stringMatching(/SIMD cannot run here.*import 'nttkit\/fallback'/),
      'wasm-scalar',
    ]);
  },
);

test.skipIf(!hasCompiler).each([
  ['is for another platform', (file) => rmSync(file)],
  ['cannot be linked', (file) => writeFileSync(file, readFileSync(file).fill('not a library'))],
])('where the addon %s, wasm takes over, and the reason is given', async (_, spoil) => {
  const cwd = await installTarball();
  const prebuilds = join(cwd, 'node_modules/nttkit/prebuilds');
  for (const platform of readdirSync(prebuilds)) spoil(join(prebuilds, platform, 'nttkit.node'));
  const source = `
    import { ml_kem768 } from 'nttkit';
    import { unavailableBackends } from 'nttkit/backends';
    const { secretKey } = ml_kem768.keygen(Uint8Array.of(${key.seed}));
    console.log(JSON.stringify([ml_kem768.backend, [...secretKey], await unavailableBackends()]));`;
  const reason = expect.stringMatching(/addon for .* did not load: .*nttkit\.node/);
  expect(runModule(source, { cwd })).toEqual([
    'simd128',
    [...key.secretKey],
    ['avx512', 'avx2', 'neon', 'native-scalar'].map((name) => ({ name, reason })),
  ]);
});
