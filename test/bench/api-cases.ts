// Whole cycles through the public API, each drawing its own randomness.
import { withBackend } from 'nttkit/backends';
import { ln16, newhope1024 } from 'nttkit/newhope';
import { cycleCase } from './harness.ts';

const exchangeCycle = (scheme) => () => {
  const alice = scheme.offer();
  const bob = scheme.accept(alice.message);
  return [alice.finish(bob.message), bob.sharedSecret];
};

export async function apiCases(backend) {
  const cases = [];
  for (const scheme of [newhope1024, ln16]) {
    const cycle = exchangeCycle(await withBackend(scheme, backend));
    cases.push(cycleCase(`${scheme.name} cycle, API @ ${backend}`, cycle));
  }
  return cases;
}
