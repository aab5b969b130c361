// React Native's bundler and engine: the tarball through Metro, and then on Hermes's shell.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ml_kem768_x25519 as kem } from 'nttkit';
import { ml_dsa44 } from 'nttkit/ml-dsa';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../tools/project.ts';
import { range } from '../support/data.ts';
import { hermes, tool } from '../support/environment.ts';
import { installTarball, shell } from '../support/tarball.ts';

const TOOLS = join(ROOT, 'test/matrix/tools/node_modules');

// As much of React Native's own configuration as bears on a package.
const CONFIG = {
  maxWorkers: 1,
  cacheStores: [],
  watchFolders: [TOOLS],
  resolver: {
    nodeModulesPaths: [TOOLS],
    unstable_conditionNames: ['react-native'],
    useWatchman: false,
  },
};

const APP = `
  require('nttkit/fallback/ml_kem768_x25519');
  require('nttkit/fallback/ml_dsa44');
  const { ml_kem768, ml_kem768_x25519: kem } = require('nttkit');
  const { ml_dsa44 } = require('nttkit/ml-dsa');
  const bytes = (length) => Uint8Array.from({ length }, (_, i) => i);
  const key = kem.keygen(bytes(32));
  const { cipherText } = kem.encapsulate(key, bytes(64));
  const signature = ml_dsa44.sign(cipherText, bytes(32), { extraEntropy: false });
  let other;
  try { ml_kem768.keygen(bytes(64)); } catch (error) { other = error.code; }
  print(JSON.stringify([kem.backend, [...kem.decapsulate(cipherText, key)], [...signature], other]));`;

describe.runIf(tool('metro'))('an app with two schemes', () => {
  let bundle;
  beforeAll(async () => {
    const cwd = await installTarball();
    const presets = [join(TOOLS, '@react-native/babel-preset')];
    writeFileSync(join(cwd, 'package.json'), '{}');
    writeFileSync(join(cwd, 'babel.config.json'), JSON.stringify({ presets }));
    writeFileSync(join(cwd, 'metro.config.json'), JSON.stringify(CONFIG));
    writeFileSync(join(cwd, 'app.js'), APP);
    shell(`"${tool('metro')}" build app.js --platform android --minify --out bundle.js`, cwd);
    bundle = join(cwd, 'bundle.js');
  });

  test('carries only their fallbacks', () =>
    expect(readFileSync(bundle).length).toBeLessThan(600_000));

  test.runIf(hermes)('runs on Hermes', () => {
    const [seed, coins] = [32, 64].map((length) => Uint8Array.from(range(length)));
    const { cipherText, sharedSecret } = kem.encapsulate(kem.keygen(seed), coins);
    const signature = ml_dsa44.sign(cipherText, seed, { extraEntropy: false });
    const printed = execFileSync(hermes, ['-w', bundle], { encoding: 'utf8' });
    expect(JSON.parse(printed)).toEqual(['js', [...sharedSecret], [...signature], 'NO_BACKEND']);
  });
});
