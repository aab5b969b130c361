// Each thread expands the key once. Shared secrets never leave it.
import { parentPort, workerData } from 'node:worker_threads';
import { ml_kem768_x25519 } from 'nttkit';
import { confirmation } from './confirm.js';

const key = ml_kem768_x25519.prepareSecret(workerData.secretKey);
workerData.secretKey.fill(0);

function answer(cipherText) {
  try {
    const sharedSecret = key.decapsulate(cipherText);
    const proof = confirmation(sharedSecret);
    sharedSecret.fill(0);
    return { proof };
  } catch (error) {
    return { error: error.message };
  }
}

parentPort.on('message', (cipherText) => parentPort.postMessage(answer(cipherText), []));
