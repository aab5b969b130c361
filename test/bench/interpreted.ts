// `js` beside noble, with nothing that needs wasm or a compiler.
import { ml_kem768_p256, ml_kem768_x25519 } from '@noble/post-quantum/hybrid.js';
import { ml_dsa65 } from '@noble/post-quantum/ml-dsa.js';
import { ml_kem768 } from '@noble/post-quantum/ml-kem.js';
import * as kems from 'nttkit';
import { withBackend } from 'nttkit/backends';
import * as signers from 'nttkit/ml-dsa';
import { cycleCase } from '../../packages/timing/cases.ts';
import { measureChosen } from './choose.ts';
import { signatureCase } from './signatures.ts';

export function race(rounds, only) {
  const makers = {};
  const nobles = { ml_kem768, ml_kem768_x25519, ml_kem768_p256, ml_dsa65 };
  for (const [name, theirs] of Object.entries(nobles)) {
    const work = name in kems ? 'cycle' : 'verify';
    const caseOf = name in kems ? cycleCase : signatureCase;
    const ours = () => withBackend(kems[name] ?? signers[name], 'js');
    makers[`${name} ${work} @ js`] = async (id) => caseOf(id, await ours(), work);
    makers[`${name} ${work} @ noble`] = (id) => caseOf(id, theirs, work);
  }
  return measureChosen(makers, only, { rounds, slice: 50, warmUp: 2 });
}
