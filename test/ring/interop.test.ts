// Node 26 has relaxed SIMD, so there wasm multiplies modulo primes of up to 50 bits on doubles.
import { expect, test } from 'vitest';
import { node26 } from '../support/environment.ts';
import { runModule } from '../support/node.ts';

const source = `
  import { createHash } from 'node:crypto';
  const { Instance } = WebAssembly;
  let fuses;
  WebAssembly.Instance = function (module) {
    const instance = new Instance(module);
    fuses = instance.exports.fuses();
    return instance;
  };
  const { createRing, findPrimes } = await import('nttkit/ring');
  const digest = createHash('sha256');
  for (const bits of [32, 41, 50]) {
    const ring = createRing({ n: 1024, q: findPrimes({ n: 1024, bits })[0] });
    const random = new BigUint64Array(new Uint8Array(createHash('shake128', { outputLength: 8192 }).digest()).buffer);
    for (const a of [random, Array(1024).fill(-1)]) {
      const [x, y] = [ring.forward(a), ring.fromValues(a)];
      digest.update(ring.multiply(a, random)).update(ring.scale(ring.dot([x, y, y, y], [y, y, y, y]), -1).values());
    }
  }
  console.log(JSON.stringify([fuses, digest.digest('hex')]));`;

test.skipIf(!node26).each(['--liftoff-only', '--no-liftoff'])(
  'doubles give what integers do, under %s',
  (flag) => {
    const [, expected] = runModule(source, { env: { NTTKIT_BACKEND: 'js' } });
    const options = { node: node26, flags: [flag], env: { NTTKIT_BACKEND: 'simd128' } };
    expect(runModule(source, options)).toEqual([1, expected]);
  },
);
