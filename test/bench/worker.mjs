// One thread of workers.ts. It is JavaScript because Node 20 gives workers no TypeScript loader.
import { parentPort, workerData } from 'node:worker_threads';
import { ml_kem768 } from 'nttkit';
import { withBackend } from 'nttkit/backends';

const kem = await withBackend(ml_kem768, workerData);

parentPort.on('message', (count) => {
  for (let i = 0; i < count; i++) {
    const { publicKey, secretKey } = kem.keygen();
    const { cipherText, sharedSecret } = kem.encapsulate(publicKey);
    if (Buffer.compare(kem.decapsulate(cipherText, secretKey), sharedSecret) !== 0)
      throw new Error('a benchmark computed a wrong result');
  }
  parentPort.postMessage(count, []);
});
