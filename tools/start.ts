/** `npm start`: a real exchange with each scheme on each backend, through the public API. */
import { availableBackends, unavailableBackends, withBackend } from 'nttkit/backends';
import { cycleCase, cycleOf } from '../packages/timing/cases.ts';
import { measure, quantile } from '../packages/timing/harness.ts';
import { SCHEMES } from '../packages/timing/generated/schemes.ts';

const backends = await availableBackends();

console.log(
  'Times are medians for a whole exchange, both sides. Every pair of secrets is compared.',
);
for (const scheme of SCHEMES) {
  const [secret, , first, second] = cycleOf(scheme)();
  console.log(
    `\n${scheme.name} (${scheme.status}): Alice sends ${first.length} bytes, ` +
      `Bob sends ${second.length}, and the secret has ${secret.length}`,
  );
  const cases = await Promise.all(
    backends.map(async (backend) => cycleCase(backend, await withBackend(scheme, backend))),
  );
  for (const [backend, times] of Object.entries(await measure(cases, { rounds: 9, warmUp: 12 }))) {
    const micros = quantile(times, 0.5).toFixed(1);
    const note = backend === scheme.backend ? ' (default)' : '';
    console.log(`  ${backend.padEnd(14)}${micros.padStart(8)} µs  the secrets agree${note}`);
  }
}
console.log();
for (const { name, reason } of await unavailableBackends())
  console.log(`Left out ${name}: ${reason}`);
