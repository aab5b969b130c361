// Our ML-KEM-768 and X-Wing beside their peers, in whichever runtime loads this.
import * as nttkit from 'nttkit';
import { availableBackends, withBackend } from 'nttkit/backends';
import { asyncCycleCase, cycleCase } from '../../packages/timing/cases.ts';
import { measure } from '../../packages/timing/harness.ts';
import { loadPeers } from './peers/peers.ts';

const caseOf = (id, kem) => (kem.isAsync ? asyncCycleCase : cycleCase)(id, kem);

/** The same KEM on one key pair, held in the best form that it offers. */
async function withHeldKeys(kem) {
  const pair = await kem.keygen();
  if (kem.holdsKeys) return { ...kem, keygen: () => pair };
  const prepared = kem.prepare(pair.publicKey);
  return {
    keygen: () => pair,
    encapsulate: () => prepared.encapsulate(),
    decapsulate: (kem.prepareSecret?.(pair.secretKey) ?? prepared).decapsulate,
  };
}

export async function race(rounds, only) {
  const cases = [];
  for (const [name, peers] of Object.entries(await loadPeers())) {
    const ours = [];
    for (const backend of await availableBackends()) {
      if (!/scalar|^js$/.test(backend))
        ours.push([backend, await withBackend(nttkit[name], backend)]);
    }
    for (const [who, kem] of [...ours, ...Object.entries(peers)]) {
      cases.push(caseOf(`${who} @ ${name} cycle`, kem));
      if (kem.prepare || kem.holdsKeys)
        cases.push(caseOf(`${who} @ ${name} prepared`, await withHeldKeys(kem)));
    }
  }
  return measure(
    cases.filter(({ id }) => new RegExp(only).test(id)),
    { rounds, slice: 20 },
  );
}
