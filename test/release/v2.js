// A program written against what the second release added. It must not change: what it stored and
// saw there is in v2.json.
import { fileURLToPath } from 'node:url';
import { Decrypter, Encrypter } from 'age-encryption';
import { AEAD_AES_256_GCM, CipherSuite, KDF_HKDF_SHA256 } from 'hpke';
import * as kems from 'nttkit';
import { identity, recipient } from 'nttkit/age';
import * as hpkeKems from 'nttkit/hpke';
import { exportKey, importKey, thumbprint } from 'nttkit/keys';
import * as signatures from 'nttkit/ml-dsa';
import { createRing } from 'nttkit/ring';
import * as groups from 'nttkit/tls';
import { subtle } from 'nttkit/webcrypto';
import { bytes, codeOf, digest, each, fixed, interfaceOf, text } from './record.js';

const ENTRIES = ['', '/ml-kem', '/ml-dsa', '/hybrid', '/tls', '/newhope', '/nttru', '/ring-lwe'];
ENTRIES.push('/ring', '/keys', '/hpke', '/webcrypto', '/age', '/backends', '/lab');

const HYBRIDS = {
  'MLKEM768-X25519': kems.ml_kem768_x25519,
  'MLKEM768-P256': kems.ml_kem768_p256,
  'MLKEM1024-P384': kems.ml_kem1024_p384,
};
const SIGNATURES = {
  'ML-DSA-44': signatures.ml_dsa44,
  'ML-DSA-65': signatures.ml_dsa65,
  'ML-DSA-87': signatures.ml_dsa87,
};
const GROUPS = ['X25519MLKEM768', 'SecP256r1MLKEM768', 'SecP384r1MLKEM1024'];
const HPKE_KEMS = ['KEM_MLKEM768_P256', 'KEM_MLKEM1024_P384'];
const AGE_KEYS = ['MLKEM768-X25519', 'MLKEM768-P256'];

const MESSAGE = Buffer.from('Stored with the second release.');
const [context, passphrase] = [Buffer.from('a context'), 'a passphrase'];
const codesOf = (...calls) => Promise.all(calls.map(codeOf));
const suiteOf = (name) => new CipherSuite(hpkeKems[name], KDF_HKDF_SHA256, AEAD_AES_256_GCM);

async function useHybrid(algorithm) {
  const kem = HYBRIDS[algorithm];
  const keys = kem.keygen(fixed(32));
  const sealed = kem.encapsulate(keys.publicKey, fixed(kem.lengths.msgRand, 'coins'));
  const zeros = sealed.cipherText.map(() => 0);
  return [
    digest([keys, sealed, kem.decapsulateMany([sealed.cipherText, zeros, 'text'], keys.secretKey)]),
    await thumbprint({ algorithm, ...keys }),
    await codesOf(
      () => kem.decapsulate(zeros, keys.secretKey),
      () => kem.prepare(keys.publicKey.map(() => 255)),
    ),
  ];
}

async function useSignature(algorithm) {
  const scheme = SIGNATURES[algorithm];
  const keys = scheme.keygen(fixed(32));
  const options = { context, extraEntropy: false };
  const signature = scheme.sign(MESSAGE, keys.secretKey, options);
  const signer = scheme.createSigner(keys.seed, options).update(MESSAGE);
  return [
    digest([
      keys,
      signature,
      signer.finish(),
      scheme.prepareSecret(keys.seed).sign(MESSAGE, { extraEntropy: fixed(32) }),
      scheme.sign(fixed(64), keys.seed, { ...options, prehash: 'SHA-512' }),
      scheme.sign(fixed(64), keys.seed, { extraEntropy: false, externalMu: true }),
      scheme.createVerifier(keys.publicKey, { context }).update(MESSAGE).finish(signature),
      scheme.prepare(keys.publicKey).verify(signature, MESSAGE),
      await exportKey({ algorithm, ...keys }, { part: 'private', format: 'jwk', kid: 'one' }),
    ]),
    await codesOf(
      () => signer.finish(),
      () => scheme.sign('text', keys.secretKey),
      () => scheme.sign(MESSAGE, keys.secretKey, { context: fixed(256) }),
      () => scheme.sign(MESSAGE, keys.secretKey.with(200, keys.secretKey[200] ^ 1)),
    ),
  ];
}

async function useGroup(name) {
  const group = groups[name];
  const client = group.offer(fixed(group.lengths.seed));
  const server = group.accept(client.message, fixed(group.lengths.coins, 'coins'));
  return [
    digest([client.message, server, client.finish(server.message)]),
    await codeOf(() => client.finish(server.message)),
  ];
}

const RINGS = [
  { n: 64, q: 2 ** 32 },
  { n: 64, q: 2n ** 64n },
  { n: 64, q: 4611686018425815041n },
  { n: 64, q: 12289, polynomial: 'cyclic' },
  { n: 64, q: 12289, algorithm: 'crt' },
  { n: 256, q: 8380417, root: 1753 },
];

function useRing(options) {
  const ring = createRing(options);
  const [a, b] = ['a', 'b'].map((label) => Array.from(fixed(ring.n, label)));
  const values = options.root && [ring.forward(a).values(), ring.inverse(ring.fromValues(b))];
  return digest([ring.multiply(a, b), values].map(String));
}

/** All that is the same on every run. */
export const observe = async () => ({
  ...(await interfaceOf(ENTRIES)),
  hybrids: await each(Object.keys(HYBRIDS), useHybrid),
  signatures: await each(Object.keys(SIGNATURES), useSignature),
  groups: await each(GROUPS, useGroup),
  rings: RINGS.map(useRing),
});

/** A fresh key in each of its files, and something that it sealed or signed. */
async function storeKey(algorithm) {
  const scheme = HYBRIDS[algorithm] ?? SIGNATURES[algorithm];
  const key = { algorithm, ...scheme.keygen() };
  const how = [{ format: 'jwk' }];
  if (scheme.sign)
    how.push(...['seed', 'expanded', 'both'].map((form) => ({ format: 'pem', form })));
  if (algorithm === 'MLKEM768-X25519') how.push({ format: 'age' }, { format: 'pem', passphrase });
  const files = await Promise.all(
    how.map((options) => exportKey(key, { part: 'private', ...options })),
  );
  if (scheme.sign) return { files, made: text(scheme.sign(MESSAGE, key.secretKey, { context })) };
  const { cipherText, sharedSecret } = scheme.encapsulate(key.publicKey);
  return { files, made: text(cipherText), secret: text(sharedSecret) };
}

async function store() {
  const keys = await each(Object.keys({ ...HYBRIDS, ...SIGNATURES }), storeKey);
  const age = await each(AGE_KEYS, async (algorithm) => {
    const encrypter = new Encrypter();
    encrypter.addRecipient(recipient(await importKey(keys[algorithm].files[0])));
    return text(await encrypter.encrypt(MESSAGE));
  });
  const hpke = await each(HPKE_KEMS, async (name) => {
    const { publicKey } = await suiteOf(name).DeriveKeyPair(fixed(32));
    const { encapsulatedSecret, ciphertext } = await suiteOf(name).Seal(publicKey, MESSAGE);
    return [encapsulatedSecret, ciphertext].map(text);
  });
  return { keys, age, hpke };
}

async function opensFile(algorithm, file, { made, secret }) {
  const key = await importKey(file, /ENCRYPTED/.test(file) ? { passphrase } : {});
  const scheme = HYBRIDS[algorithm] ?? SIGNATURES[algorithm];
  if (secret) return text(scheme.decapsulate(bytes(made), key.secretKey)) === secret;
  return scheme.verify(bytes(made), MESSAGE, scheme.getPublicKey(key.secretKey), { context });
}

async function opensInWebCrypto(name, { files: [jwk], made, secret }) {
  const key = await subtle.importKey('jwk', jwk, name, false, [
    secret ? 'decapsulateBits' : 'sign',
  ]);
  if (secret) return text(await subtle.decapsulateBits(name, key, bytes(made))) === secret;
  const publicKey = await subtle.getPublicKey(key, ['verify']);
  return subtle.verify({ name, context }, publicKey, bytes(made), MESSAGE);
}

/** For each stored thing, whether it opens. */
export const open = ({ keys, age, hpke }) =>
  Promise.all([
    ...Object.entries(keys).flatMap(([algorithm, stored]) => [
      ...stored.files.map((file) => opensFile(algorithm, file, stored)),
      opensInWebCrypto(algorithm, stored),
    ]),
    ...Object.entries(age).map(async ([algorithm, file]) => {
      const decrypter = new Decrypter();
      decrypter.addIdentity(identity(await importKey(keys[algorithm].files[0])));
      return MESSAGE.equals(await decrypter.decrypt(bytes(file)));
    }),
    ...Object.entries(hpke).map(async ([name, parts]) => {
      const pair = await suiteOf(name).DeriveKeyPair(fixed(32));
      return MESSAGE.equals(await suiteOf(name).Open(pair, ...parts.map(bytes)));
    }),
  ]);

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(JSON.stringify({ observed: await observe(), stored: await store() }));
