// Every scheme through the API, and its steps and kernels in C, on every backend.
import { createHash, diffieHellman, generateKeyPairSync } from 'node:crypto';
import { availableBackends, withBackend } from 'nttkit/backends';
import { ml_dsa44, ml_dsa65, ml_dsa87 } from 'nttkit/ml-dsa';
import { cycleCase } from '../../packages/timing/cases.ts';
import { assertSame, measure } from '../../packages/timing/harness.ts';
import { SCHEMES } from '../../packages/timing/generated/schemes.ts';
import { measureChosen } from './choose.ts';
import { X25519 } from './ratios.ts';
import { SIGNATURE_STEPS, signatureCase, streamCase, withPreparedKeys } from './signatures.ts';
import { CYCLES, addSums } from './sums.ts';

/** What the papers compare their schemes with. */
function x25519Case(id) {
  const [alice, bob] = [generateKeyPairSync('x25519'), generateKeyPairSync('x25519')];
  const keys = { privateKey: alice.privateKey, publicKey: bob.publicKey };
  const expected = diffieHellman({ privateKey: bob.privateKey, publicKey: alice.publicKey });
  return {
    id,
    run(count) {
      for (let i = 0; i < count; i++) assertSame(diffieHellman(keys), expected);
    },
  };
}

function shakeCase(id) {
  const [hash, mebibyte] = [createHash('shake256'), new Uint8Array(2 ** 20).fill(7)];
  return {
    id,
    run(count) {
      for (let i = 0; i < count; i++) hash.update(mebibyte);
    },
  };
}

export async function measureApi(rounds, only) {
  const makers = { [X25519]: x25519Case, 'a stream of 1 MiB into node:crypto': shakeCase };
  for (const backend of (await availableBackends()).filter((name) => name !== 'js')) {
    const add = (row, scheme, make) => {
      makers[`${scheme.name} ${row} @ ${backend}`] = async (id) =>
        make(id, await withBackend(scheme, backend));
    };
    for (const scheme of SCHEMES) add('cycle', scheme, cycleCase);
    for (const scheme of [ml_dsa44, ml_dsa65, ml_dsa87]) {
      for (const step of SIGNATURE_STEPS)
        add(step, scheme, (id, signer) => signatureCase(id, signer, step));
    }
    for (const step of ['sign', 'verify']) {
      add(`${step}, prepared`, ml_dsa65, (id, signer) =>
        signatureCase(id, withPreparedKeys(signer), step),
      );
    }
    add('stream of 1 MiB', ml_dsa65, streamCase);
  }
  return measureChosen(makers, `${only}|^${X25519}`, { rounds });
}

export async function measureC(rounds, only) {
  const { backends } = await import('../support/probe.ts');
  const { cCases } = await import('./c-cases.ts');
  const chosen = backends.flatMap(cCases).filter(({ id }) => new RegExp(only).test(id));
  return addSums(await measure(chosen, { rounds }), CYCLES);
}
