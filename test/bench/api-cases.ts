// Whole cycles through the public API, each drawing its own randomness.
import { ml_kem1024, ml_kem512, ml_kem768, ml_kem768_x25519 } from 'nttkit';
import { withBackend } from 'nttkit/backends';
import { ln16, newhope1024, newhope_q2047, newhope_q8191 } from 'nttkit/newhope';
import { nttru768, nttru768_ext } from 'nttkit/nttru';
import { ring_lwe_p1, ring_lwe_p2 } from 'nttkit/ring-lwe';
import { cycleCase } from './harness.ts';

const exchangeCycle = (scheme) => () => {
  const alice = scheme.offer();
  const bob = scheme.accept(alice.message);
  return [alice.finish(bob.message), bob.sharedSecret];
};

export const kemCycle = (scheme) => () => {
  const { publicKey, secretKey } = scheme.keygen();
  const { cipherText, sharedSecret } = scheme.encapsulate(publicKey);
  return [scheme.decapsulate(cipherText, secretKey), sharedSecret];
};

/** Seeded, because a few random messages in a million decrypt wrongly. */
function encryptionCycle(scheme) {
  const [seed, message] = [32, scheme.lengths.message].map((length) =>
    new Uint8Array(length).fill(7),
  );
  return () => {
    const { publicKey, secretKey } = scheme.keygen(seed);
    return [scheme.decrypt(scheme.encrypt(publicKey, message, seed), secretKey), message];
  };
}

export async function apiCases(backend) {
  const cases = [];
  for (const scheme of [
    ml_kem512,
    ml_kem768,
    ml_kem1024,
    ml_kem768_x25519,
    nttru768,
    nttru768_ext,
    newhope1024,
    ln16,
    newhope_q2047,
    newhope_q8191,
    ring_lwe_p1,
    ring_lwe_p2,
  ]) {
    const cycle = (scheme.offer ? exchangeCycle : scheme.encrypt ? encryptionCycle : kemCycle)(
      await withBackend(scheme, backend),
    );
    cases.push(cycleCase(`${scheme.name} cycle, API @ ${backend}`, cycle));
  }
  return cases;
}
