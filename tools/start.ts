/** `npm start`: each scheme at work on each backend, through the public API. */
import type { Scheme } from 'nttkit';
import { availableBackends, unavailableBackends, withBackend } from 'nttkit/backends';
import { cycleCase, cycleOf, signingCycleCase } from '../packages/timing/cases.ts';
import { measure, quantile } from '../packages/timing/harness.ts';
import type { Case } from '../packages/timing/harness.ts';
import { COMPOSITES, SCHEMES, SIGNERS } from '../packages/timing/generated/schemes.ts';

const backends = await availableBackends();

/** A signature that takes longer, in milliseconds, is made once, and the backends only verify it. */
const SLOW = 5;

async function race<S extends Scheme>(
  scheme: S,
  caseOf: (backend: string, scheme: S) => Case,
  outcome: string,
): Promise<void> {
  const cases = await Promise.all(
    backends.map(async (backend) => caseOf(backend, await withBackend(scheme, backend))),
  );
  const schedule = { rounds: 5, slice: 5, warmUp: 12 };
  for (const [backend, times] of Object.entries(await measure(cases, schedule))) {
    const micros = quantile(times, 0.5).toFixed(1);
    const note = backend === scheme.backend ? ' (default)' : '';
    console.log(`  ${backend.padEnd(14)}${micros.padStart(8)} µs  ${outcome}${note}`);
  }
}

console.log('Times are medians. An exchange is both sides, and every pair of secrets is compared.');
for (const scheme of SCHEMES) {
  const [secret, , first, second] = cycleOf(scheme)();
  console.log(
    `\n${scheme.name} (${scheme.status}): Alice sends ${first.length} bytes, ` +
      `Bob sends ${second.length}, and the secret has ${secret.length}`,
  );
  await race(scheme, cycleCase, 'the secrets agree');
}

for (const scheme of SIGNERS) {
  const key = scheme.keygen();
  const message = new TextEncoder().encode(scheme.name);
  const start = performance.now();
  const signature = scheme.sign(message, key);
  const elapsed = performance.now() - start;
  console.log(
    `\n${scheme.name} (${scheme.status}): a public key has ${key.publicKey.length} bytes, ` +
      `and a signature ${signature.length}`,
  );
  const verifying = (id: string, verifier: typeof scheme): Case => ({
    id,
    run(count) {
      for (let i = 0; i < count; i++)
        if (!verifier.verify(signature, message, key)) throw new Error(`${id} does not verify`);
    },
  });
  if (elapsed < SLOW) await race(scheme, signingCycleCase, 'to make a key, sign and verify');
  else await race(scheme, verifying, `to verify what took ${elapsed.toFixed(0)} ms to sign`);
}

for (const scheme of COMPOSITES) {
  const [key, message] = [await scheme.keygen(), new TextEncoder().encode(scheme.name)];
  for (const backend of backends) {
    const signature = await (await withBackend(scheme, backend)).sign(message, key);
    if (!(await scheme.verify(signature, message, key))) throw new Error(`${backend} cannot sign`);
  }
  console.log(`\n${scheme.name} (${scheme.status}): what each backend signs is valid`);
}
console.log();
for (const { name, reason } of await unavailableBackends())
  console.log(`Left out ${name}: ${reason}`);
