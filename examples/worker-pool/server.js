// Spreads X-Wing decapsulation over worker threads. Its key lasts as long as the process.
import { createServer } from 'node:http';
import { availableParallelism } from 'node:os';
import { buffer } from 'node:stream/consumers';
import { ml_kem768_x25519 as xWing } from 'nttkit';
import { exportKey } from 'nttkit/keys';
import { createPool } from './pool.js';

const THREADS = Math.max(2, availableParallelism());
const MOST_PENDING = 1024;

const { publicKey, secretKey } = xWing.keygen();
const jwk = await exportKey(
  { algorithm: 'MLKEM768-X25519', publicKey },
  { part: 'public', format: 'jwk' },
);
const decapsulate = createPool(THREADS, secretKey);
secretKey.fill(0);
let pending = 0;

async function exchange(request) {
  // Node reads no more than the declared length.
  if (Number(request.headers['content-length']) !== xWing.lengths.cipherText)
    return [400, { error: `the body must be a ciphertext of ${xWing.lengths.cipherText} bytes` }];
  if (pending >= MOST_PENDING) return [503, { error: 'too many exchanges are waiting' }];
  pending++;
  try {
    const answer = await decapsulate(await buffer(request));
    return [answer.error ? 400 : 200, answer];
  } catch {
    return [400, { error: 'the body did not arrive' }];
  } finally {
    pending--;
  }
}

function route(request) {
  if (request.method === 'GET' && request.url === '/key') return [200, jwk];
  if (request.method === 'POST' && request.url === '/exchange') return exchange(request);
  return [404, { error: 'use GET /key or POST /exchange' }];
}

const server = createServer(async (request, response) => {
  const [status, body] = await route(request);
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
});
server.listen(Number(process.env.PORT ?? 8081), '127.0.0.1', () => {
  console.log(`Listening at http://127.0.0.1:${server.address().port}/ with ${THREADS} threads`);
});
