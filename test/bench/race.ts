// Our standard schemes beside their peers, in whichever runtime loads this.
import * as nttkit from 'nttkit';
import { withBackend } from 'nttkit/backends';
import { ml_dsa65 } from 'nttkit/ml-dsa';
import { family } from '../../packages/js/src/embedded/x_wing.family.ts';
import { decodeWasm } from '../../packages/js/src/runtime/wasm-text.ts';
import { instantiate } from '../../packages/js/src/runtime/wasm.ts';
import { asyncCycleCase, cycleCase } from '../../packages/timing/cases.ts';
import { measureChosen, vectorBackends } from './choose.ts';
import { loadKems, loadSigners } from './peers/peers.ts';
import { SIGNATURE_STEPS, signatureCase } from './signatures.ts';

const caseOf = (id, kem) => (kem.isAsync ? asyncCycleCase : cycleCase)(id, kem);

/** The same KEM on one key pair, held in the best form that it offers. */
async function withHeldKeys(kem) {
  const pair = await kem.keygen();
  if (kem.holdsKeys) return { ...kem, keygen: () => pair };
  const prepared = kem.prepare(pair.publicKey);
  const secret = kem.prepareSecret?.(pair.secretKey);
  return {
    keygen: () => pair,
    encapsulate: () => prepared.encapsulate(),
    decapsulate: secret ? (cipherText) => secret.decapsulate(cipherText) : prepared.decapsulate,
  };
}

/** Our scheme on each vector backend and on `js`, and then its peers. Each comes as a function that loads it. */
async function contenders(scheme, peers) {
  return [
    ...[...(await vectorBackends()), 'js'].map((backend) => [
      backend,
      () => withBackend(scheme, backend),
    ]),
    ...Object.entries(peers).map(([who, peer]) => [who, () => peer]),
  ];
}

/** Whether this runtime's `simd128` multiplies on doubles. The module decides as it starts. */
export const usesDoubles = () =>
  typeof WebAssembly !== 'undefined' &&
  !!instantiate(decodeWasm(family.simd128), family.adapt).fuses();

export async function race(rounds, only) {
  const makers = {};
  for (const [name, peers] of Object.entries(await loadKems())) {
    for (const [who, load] of await contenders(nttkit[name], peers)) {
      makers[`${who} @ ${name} cycle`] = async (id) => caseOf(id, await load());
      if (!peers[who] || peers[who].prepare || peers[who].holdsKeys)
        makers[`${who} @ ${name} prepared`] = async (id) =>
          caseOf(id, await withHeldKeys(await load()));
    }
  }
  for (const [who, load] of await contenders(ml_dsa65, await loadSigners())) {
    for (const step of SIGNATURE_STEPS)
      makers[`${who} @ ml_dsa65 ${step}`] = async (id) => signatureCase(id, await load(), step);
  }
  return measureChosen(makers, only, { rounds, slice: 20 });
}
