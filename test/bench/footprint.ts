// What a scheme costs a page or a process before it does any work, and over many calls.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../tools/project.ts';
import { bundle } from '../support/browser.ts';
import { runModule } from '../support/node.ts';
import { quantile } from '../../packages/timing/harness.ts';

const OURS = `(await import('nttkit/ml-kem')).ml_kem768.keygen()`;
const NOBLE = `(await import('@noble/post-quantum/ml-kem.js')).ml_kem768.keygen()`;

const LIBOQS = './test/bench/peers/node_modules/@oqs/liboqs-js/dist';

const PAGES = {
  'nttkit ML-KEM-768': `export { ml_kem768 } from 'nttkit'`,
  'nttkit X-Wing': `export { ml_kem768_x25519 } from 'nttkit'`,
  'nttkit X-Wing, seal and open': `export { ml_kem768_x25519 } from 'nttkit'; export * from 'nttkit/seal'`,
  ...Object.fromEntries(
    ['sha2_128f', 'sha2_256f', 'shake_128f'].map((set) => [
      `nttkit slh_dsa_${set}`,
      `export { slh_dsa_${set} } from 'nttkit/slh-dsa'`,
    ]),
  ),
  'nttkit MLKEM768-P256': `export { ml_kem768_p256 } from 'nttkit'`,
  'nttkit ML-DSA-65': `export { ml_dsa65 } from 'nttkit/ml-dsa'`,
  'noble ML-KEM-768': `export { ml_kem768 } from '@noble/post-quantum/ml-kem.js'`,
  'noble X-Wing': `export { ml_kem768_x25519 } from '@noble/post-quantum/hybrid.js'`,
  'noble MLKEM768-P256': `export { ml_kem768_p256 } from '@noble/post-quantum/hybrid.js'`,
  'noble ML-DSA-65': `export { ml_dsa65 } from '@noble/post-quantum/ml-dsa.js'`,
  mlkem: `export { createMlKem768 } from './test/bench/peers/node_modules/mlkem/esm/mod.js'`,
  '@oqs/liboqs-js ML-KEM-768, its module alone': `export { default } from '${LIBOQS}/ml-kem-768.min.js'`,
  '@oqs/liboqs-js ML-DSA-65, its module alone': `export { default } from '${LIBOQS}/ml-dsa-65.min.js'`,
};

const PQCLEAN = '../test/bench/peers/node_modules/pqclean/wasm/index.js';

const START_UPS = {
  'nttkit/ml-kem': [OURS],
  'nttkit/ml-kem, simd128': [OURS, 'simd128'],
  'nttkit/ml-kem, from a seed': [OURS.replace('keygen()', 'keygen(new Uint8Array(64))')],
  'nttkit, with the hybrids': [OURS.replace('nttkit/ml-kem', 'nttkit')],
  "Node's crypto.getRandomValues alone": ['crypto.getRandomValues(new Uint8Array(64))'],
  '@noble/post-quantum': [NOBLE],
  pqclean: [`new (await import('${PQCLEAN}')).default.KEM('ml-kem-768').keypair()`],
};

async function pageSizes() {
  const sizes = [];
  for (const [who, source] of Object.entries(PAGES)) {
    const code = await bundle(source, { minify: true, external: ['node:*', 'module'] });
    sizes.push([
      `${who}: page, minified and gzipped, KiB`,
      gzipSync(code, { level: 9 }).length / 1024,
    ]);
  }
  return sizes;
}

/** Each runs from a file, as a program does, in a new process. */
function startUpTimes(rounds) {
  const programs = Object.entries(START_UPS).map(([who, [code, backend = '']], i) => {
    const file = join(ROOT, 'build', `start-up-${i}.mjs`);
    writeFileSync(
      file,
      `const start = performance.now(); ${code}; const ms = performance.now() - start; console.log(ms);`,
    );
    return { who, file, env: { ...process.env, NTTKIT_BACKEND: backend }, samples: [] };
  });
  for (let round = 0; round < rounds; round++) {
    for (const { file, env, samples } of programs) {
      samples.push(Number(execFileSync(process.execPath, [file], { env, encoding: 'utf8' })));
    }
  }
  return programs.map(({ who, samples }) => [
    `${who}: import to first key, ms`,
    quantile(samples, 0.5),
  ]);
}

function memory(calls) {
  const source = `
    const { Instance } = WebAssembly;
    let memory;
    WebAssembly.Instance = function (module) {
      const instance = new Instance(module);
      memory = instance.exports.memory;
      return instance;
    };
    const { ml_kem768 } = await import('nttkit');
    const { publicKey } = ml_kem768.keygen();
    const after = (calls) => {
      for (let i = 0; i < calls; i++) ml_kem768.encapsulate(publicKey);
      gc(), gc();
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      return [memory.buffer.byteLength, heapUsed + arrayBuffers];
    };
    console.log(JSON.stringify([after(1000), after(${calls})]));`;
  const [[wasm, heap], [wasmAfter, heapAfter]] = runModule(source, {
    env: { NTTKIT_BACKEND: 'simd128' },
    flags: ['--expose-gc'],
  });
  return [
    ['nttkit: wasm memory, KiB', wasm / 1024],
    [`nttkit: its growth over ${calls} calls, KiB`, (wasmAfter - wasm) / 1024],
    ["nttkit: the JavaScript heap's growth, KiB", (heapAfter - heap) / 1024],
  ];
}

export async function footprint(rounds, only) {
  const groups = {
    page: pageSizes,
    'start-up': () => startUpTimes(rounds),
    memory: () => memory(rounds < 10 ? 10_000 : 1_000_000),
  };
  const figures = [];
  for (const [name, group] of Object.entries(groups))
    if (new RegExp(only).test(name)) figures.push(...(await group()));
  return Object.fromEntries(figures);
}
