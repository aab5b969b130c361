// The addon is one library for all threads, so a thread that dies inside it must leave nothing there.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { availableBackends, withBackend } from 'nttkit/backends';
import { ml_dsa44 } from 'nttkit/ml-dsa';
import { expect, test } from 'vitest';
import { hex } from '../support/data.ts';

const SIGN_FOR_EVER = `
  const { parentPort, workerData: { backend, inCall, urls } } = require('node:worker_threads');
  Promise.all(urls.map((url) => import(url))).then(async ([{ withBackend }, { ml_dsa44 }]) => {
    const scheme = await withBackend(ml_dsa44, backend);
    const { secretKey } = scheme.keygen(new Uint8Array(32));
    const sign = () => scheme.sign(Uint8Array.of(1), secretKey, { extraEntropy: false });
    parentPort.postMessage(sign());
    for (;;) {
      Atomics.store(inCall, 0, 1);
      sign();
      Atomics.store(inCall, 0, 0);
    }
  });`;

const urls = ['backends', 'ml-dsa'].map(
  (name) => new URL(`../../dist/${name}.js`, import.meta.url).href,
);

test.each(await availableBackends())(
  'a worker that is ended in a call on %s harms no other thread',
  async (backend) => {
    const scheme = await withBackend(ml_dsa44, backend);
    const { secretKey } = scheme.keygen(new Uint8Array(32));
    const sign = () => hex(scheme.sign(Uint8Array.of(1), secretKey, { extraEntropy: false }));
    const expected = sign();

    // The second worker starts after the first has been cut off.
    for (let cut = 0; cut < 2;) {
      const inCall = new Int32Array(new SharedArrayBuffer(4));
      const worker = new Worker(SIGN_FOR_EVER, {
        eval: true,
        execArgv: [],
        workerData: { backend, inCall, urls },
      });
      const [first] = await once(worker, 'message');
      expect(hex(first)).toBe(expected);
      expect(await worker.terminate()).toBe(1);
      cut += Atomics.load(inCall, 0);
      expect(sign()).toBe(expected);
    }
  },
);
