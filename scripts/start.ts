/** `npm start`: a real exchange with each scheme on each backend, through the public API. */
import { ml_kem1024, ml_kem512, ml_kem768, ml_kem768_x25519 } from 'nttkit';
import type { Kem, Scheme } from 'nttkit';
import { availableBackends, unavailableBackends, withBackend } from 'nttkit/backends';
import { ln16, newhope1024, newhope_q2047, newhope_q8191 } from 'nttkit/newhope';
import type { KeyExchange } from 'nttkit/newhope';
import { nttru768, nttru768_ext } from 'nttkit/nttru';
import { ring_lwe_p1, ring_lwe_p2 } from 'nttkit/ring-lwe';
import type { RingLwe } from 'nttkit/ring-lwe';

interface Exchange {
  sent: [Uint8Array, Uint8Array];
  secrets: [Uint8Array, Uint8Array];
}

function exchangeKeys(scheme: KeyExchange): Exchange {
  const alice = scheme.offer();
  const bob = scheme.accept(alice.message);
  return {
    sent: [alice.message, bob.message],
    secrets: [alice.finish(bob.message), bob.sharedSecret],
  };
}

function encapsulateKey(scheme: Kem): Exchange {
  const { publicKey, secretKey } = scheme.keygen();
  const { cipherText, sharedSecret } = scheme.encapsulate(publicKey);
  return {
    sent: [publicKey, cipherText],
    secrets: [scheme.decapsulate(cipherText, secretKey), sharedSecret],
  };
}

/** Decryption fails a few times in a million, so these runs are seeded. */
function sendKey(scheme: RingLwe): Exchange {
  const seed = new Uint8Array(32).fill(1);
  const key = new Uint8Array(scheme.lengths.message).fill(0x5a);
  const { publicKey, secretKey } = scheme.keygen(seed);
  const cipherText = scheme.encrypt(publicKey, key, seed);
  return { sent: [publicKey, cipherText], secrets: [scheme.decrypt(cipherText, secretKey), key] };
}

/** Repeats an exchange for a moment. The median leaves out the warm-up. */
function measure(exchange: () => Exchange): { micros: number; agreed: number; runs: number } {
  const times: number[] = [];
  let agreed = 0;
  for (const end = performance.now() + 200; performance.now() < end || times.length < 25;) {
    const start = performance.now();
    const { secrets } = exchange();
    times.push(1000 * (performance.now() - start));
    if (Buffer.compare(...secrets) === 0) agreed++;
  }
  times.sort((a, b) => a - b);
  return { micros: times[times.length >> 1] ?? NaN, agreed, runs: times.length };
}

async function show<S extends Scheme>(scheme: S, exchange: (scheme: S) => Exchange): Promise<void> {
  const { sent, secrets } = exchange(scheme);
  console.log(
    `\n${scheme.name} (${scheme.status}): Alice sends ${sent[0].length} bytes, ` +
      `Bob sends ${sent[1].length}, and the secret has ${secrets[0].length}`,
  );
  for (const backend of await availableBackends()) {
    const pinned = await withBackend(scheme, backend);
    const { micros, agreed, runs } = measure(() => exchange(pinned));
    const verdict = agreed === runs ? `all ${runs} secrets agree` : `${runs - agreed} DISAGREE`;
    const note = backend === scheme.backend ? ' (default)' : '';
    console.log(`  ${backend.padEnd(14)}${micros.toFixed(1).padStart(8)} µs  ${verdict}${note}`);
    if (agreed < runs) process.exitCode = 1;
  }
}

console.log('Times are medians for a whole exchange, both sides.');
for (const scheme of [ml_kem768_x25519, ml_kem512, ml_kem768, ml_kem1024, nttru768, nttru768_ext])
  await show(scheme, encapsulateKey);
for (const scheme of [newhope1024, ln16, newhope_q2047, newhope_q8191])
  await show(scheme, exchangeKeys);
for (const scheme of [ring_lwe_p1, ring_lwe_p2]) await show(scheme, sendKey);
for (const { name, reason } of await unavailableBackends()) {
  console.log(`\nLeft out ${name}: ${reason}`);
}
