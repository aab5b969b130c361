// Whole cycles through the public API, each drawing its own randomness.
import { ml_kem1024, ml_kem512, ml_kem768, ml_kem768_x25519 } from 'nttkit';
import { withBackend } from 'nttkit/backends';
import { ln16, newhope1024 } from 'nttkit/newhope';
import { nttru768, nttru768_ext } from 'nttkit/nttru';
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
  ]) {
    const cycle = (scheme.offer ? exchangeCycle : kemCycle)(await withBackend(scheme, backend));
    cases.push(cycleCase(`${scheme.name} cycle, API @ ${backend}`, cycle));
  }
  return cases;
}
