// Whole jobs, each beside the yardstick that a user would otherwise pay, in whichever runtime loads this.
import * as noble from '@noble/post-quantum/slh-dsa.js';
import { AEAD_AES_256_GCM, CipherSuite, KDF_HKDF_SHA256 } from 'hpke';
import { ml_kem768, ml_kem768_x25519 } from 'nttkit';
import { withBackend } from 'nttkit/backends';
import { KEM_MLKEM768_X25519 } from 'nttkit/hpke';
import { exportKey } from 'nttkit/keys';
import { ml_dsa65 } from 'nttkit/ml-dsa';
import { open, seal } from 'nttkit/seal';
import * as slhDsa from 'nttkit/slh-dsa';
import { install, subtle } from 'nttkit/webcrypto';
import { assertSame } from '../../packages/timing/harness.ts';
import { measureChosen, vectorBackends } from './choose.ts';
import { SIGNATURE_STEPS, signatureCase } from './signatures.ts';

const MESSAGE = new Uint8Array(1024).fill(7);

/** `step` gives `expected`, at once or in a promise. Each slice's last result is checked. */
const caseOf = (id, step, expected) => ({
  id,
  async run(count) {
    let result;
    for (let i = 0; i < count; i++) if ((result = step()) instanceof Promise) result = await result;
    assertSame(result === true ? [1] : result, expected);
  },
});

function addOpening(makers, kem) {
  const row = `${kem.name}, open 1 KiB with a prepared key`;
  const key = kem.keygen();
  const prepared = kem.prepareSecret(key);
  const { cipherText, sharedSecret } = kem.encapsulate(key);
  makers[`${row} @ nttkit`] = async (id) => {
    const box = await seal(key, MESSAGE);
    return caseOf(id, () => open(box, prepared), MESSAGE);
  };
  makers[`${row} @ its decapsulate`] = (id) =>
    caseOf(id, () => prepared.decapsulate(cipherText), sharedSecret);
  if (kem !== ml_kem768_x25519) return;
  makers[`${row} @ hpke`] = async (id) => {
    const suite = new CipherSuite(KEM_MLKEM768_X25519, KDF_HKDF_SHA256, AEAD_AES_256_GCM);
    const [box, own] = [await seal(key, MESSAGE), await suite.DeserializePrivateKey(key.seed)];
    return caseOf(id, () => suite.Open(own, box.subarray(0, 1120), box.subarray(1120)), MESSAGE);
  };
}

async function addWebCrypto(makers) {
  const [name, key] = [ml_dsa65.algorithm, ml_dsa65.keygen()];
  if (!SubtleCrypto.supports?.('verify', name)) return;
  const signature = ml_dsa65.sign(MESSAGE, key);
  const load = () => subtle.importKey('raw-public', key.publicKey, name, true, ['verify']);
  const [theirs, verify] = [await load(), crypto.subtle.verify.bind(crypto.subtle)];
  install({ prefer: 'nttkit' });
  const [row, ours] = [`${name}, subtle.verify`, await load()];
  makers[`${row} @ nttkit`] = (id) =>
    caseOf(id, () => crypto.subtle.verify(name, ours, signature, MESSAGE), [1]);
  makers[`${row} @ the runtime`] = (id) =>
    caseOf(id, () => verify(name, theirs, signature, MESSAGE), [1]);
}

/** The runtime's own SLH-DSA, on one of our keys. */
async function inNode(scheme) {
  const node = process.getBuiltinModule('node:crypto');
  const pem = await exportKey(scheme.keygen(), { part: 'private', format: 'pem' });
  const secretKey = node.createPrivateKey(pem);
  return {
    keygen: () => ({ secretKey, publicKey: node.createPublicKey(secretKey) }),
    sign: (message, key) => node.sign(null, message, key),
    verify: (signature, message, key) => node.verify(null, message, key, signature),
  };
}

/** Without `only`, the sets that sign in seconds are left out. */
async function addSlhDsa(makers, only) {
  for (const scheme of Object.values(slhDsa).filter(({ name }) => only || name.endsWith('128f'))) {
    const add = (step, who, load) =>
      (makers[`${scheme.name} ${step} @ ${who}`] = async (id) =>
        signatureCase(id, await load(), step));
    for (const backend of await vectorBackends())
      for (const step of SIGNATURE_STEPS) add(step, backend, () => withBackend(scheme, backend));
    add('verify', 'noble', () => ({ ...scheme, verify: noble[scheme.name].verify }));
    if (parseInt(globalThis.process?.versions.node) >= 26)
      add('sign', 'the runtime', () => inNode(scheme));
  }
}

export async function race(rounds, only) {
  const makers = {};
  for (const kem of [ml_kem768_x25519, ml_kem768]) addOpening(makers, kem);
  await addWebCrypto(makers);
  await addSlhDsa(makers, only);
  return measureChosen(makers, only, { rounds, slice: 20, warmUp: Math.min(8, rounds) });
}
