// Batches of 64 beside the same 64 single calls, whose results are kept in the same way.
import { ml_kem768 } from 'nttkit';
import { availableBackends, withBackend } from 'nttkit/backends';
import { nttru768 } from 'nttkit/nttru';
import { assertSame, measure } from '../../packages/timing/harness.ts';
import { addSums } from './sums.ts';
import { BATCH_STEPS } from './targets.ts';

const SIZE = 64;

function casesOf(kem) {
  const { publicKey, secretKey } = kem.keygen();
  const pairs = kem.keygenMany(SIZE);
  const keys = pairs.map((pair) => pair.publicKey);
  const sent = keys.map(() => kem.encapsulate(publicKey));
  const cipherTexts = sent.map(({ cipherText }) => cipherText);
  const steps = {
    keygen: {
      singly: () => keys.map(() => kem.keygen()),
      batched: () => kem.keygenMany(SIZE),
      check: (last) => assertSame(kem.getPublicKey(last.secretKey), last.publicKey),
    },
    encapsulate: {
      singly: () => keys.map((key) => kem.encapsulate(key)),
      batched: () => kem.encapsulateMany(keys),
      check: (last) =>
        assertSame(kem.decapsulate(last.cipherText, pairs.at(-1).secretKey), last.sharedSecret),
    },
    decapsulate: {
      singly: () => cipherTexts.map((cipherText) => kem.decapsulate(cipherText, secretKey)),
      batched: () => kem.decapsulateMany(cipherTexts, secretKey),
      check: (last) => assertSame(last, sent.at(-1).sharedSecret),
    },
  };
  return BATCH_STEPS.flatMap((step) =>
    ['singly', 'batched'].map((how) => ({
      id: `${kem.name} ${step}, ${how} @ ${kem.backend}`,
      run(count) {
        for (let i = 1; i < count; i++) steps[step][how]();
        steps[step].check(steps[step][how]().at(-1));
      },
    })),
  );
}

export async function measureBatches(rounds, only) {
  const [cases, sums] = [[], {}];
  for (const kem of [ml_kem768, nttru768]) {
    for (const backend of await availableBackends())
      cases.push(...casesOf(await withBackend(kem, backend)));
    for (const how of ['singly', 'batched'])
      sums[`${kem.name} cycle, ${how}`] = Object.fromEntries(
        BATCH_STEPS.map((step) => [`${kem.name} ${step}, ${how}`, 1]),
      );
  }
  const chosen = cases.filter(({ id }) => new RegExp(only).test(id));
  return addSums(await measure(chosen, { rounds, slice: 20, warmUp: 10 }), sums);
}
