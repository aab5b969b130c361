// Makes many exchanges with the server, and counts those that each of its threads answered.
import { ml_kem768_x25519 as xWing } from 'nttkit';
import { importKey } from 'nttkit/keys';
import { confirmation } from './confirm.js';

const [server = 'http://127.0.0.1:8081/'] = process.argv.slice(2);
const CONNECTIONS = 16;
const EXCHANGES_EACH = 25;

const ask = async (path, options) => (await fetch(new URL(path, server), options)).json();
const key = xWing.prepare((await importKey(await ask('key'))).publicKey);
const counts = {};

async function exchangeMany() {
  for (let i = 0; i < EXCHANGES_EACH; i++) {
    const { cipherText, sharedSecret } = key.encapsulate();
    const { proof, thread, error } = await ask('exchange', { method: 'POST', body: cipherText });
    if (proof !== confirmation(sharedSecret)) throw new Error(error ?? 'the secrets differ');
    counts[thread] = (counts[thread] ?? 0) + 1;
  }
}

await Promise.all(Array.from({ length: CONNECTIONS }, exchangeMany));
for (const [thread, count] of Object.entries(counts))
  console.log(`Thread ${thread}: ${count} secrets agree`);
