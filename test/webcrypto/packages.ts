// jose and hpke as they are published, on whatever the global WebCrypto has. Runs in browsers too.
import * as hpke from 'hpke';
import * as jose from 'jose';
import { install, subtle } from 'nttkit/webcrypto';

export { install };

const nameOfFailure = (promise) =>
  promise.then(
    () => 'no error',
    (error) => error.name,
  );

/** Signs with a PEM key, verifies `token`, and tries a fresh pair and a forgery. */
export async function useJose(alg, pem, token) {
  const privateKey = await jose.importPKCS8(pem, alg, { extractable: true });
  const { priv: _, ...jwk } = await jose.exportJWK(privateKey);
  const sign = (key) => new jose.SignJWT({ sub: 'page' }).setProtectedHeader({ alg }).sign(key);
  const fresh = await jose.generateKeyPair(alg);
  const other = await sign(fresh.privateKey);
  return {
    token: await sign(privateKey),
    subjects: [
      (await jose.jwtVerify(token, jose.createLocalJWKSet({ keys: [jwk] }))).payload.sub,
      (await jose.jwtVerify(other, fresh.publicKey)).payload.sub,
    ],
    forgery: await jose.jwtVerify(other, jwk).catch((error) => error.code),
  };
}

const suiteWith = (kem) =>
  new hpke.CipherSuite(hpke[kem], hpke.KDF_HKDF_SHA256, hpke.AEAD_AES_256_GCM);

/** Opens `sealed` with a seed, and a message of its own with a fresh pair. */
export async function useHpke(kem, seed, sealed) {
  const suite = suiteWith(kem);
  const fresh = await suite.GenerateKeyPair();
  const own = await suite.Seal(fresh.publicKey, Uint8Array.of(4, 5));
  const privateKey = await suite.DeserializePrivateKey(Uint8Array.from(seed));
  return [
    ...(await suite.Open(privateKey, ...sealed.map((bytes) => Uint8Array.from(bytes)))),
    ...(await suite.Open(fresh.privateKey, own.encapsulatedSecret, own.ciphertext)),
  ];
}

/** The public key of a derived pair whose private key is not extractable, once that has opened a message. */
export async function deriveWithHpke(kem) {
  const suite = suiteWith(kem);
  const pair = await suite.DeriveKeyPair(new Uint8Array(32).fill(7));
  const { encapsulatedSecret, ciphertext } = await suite.Seal(pair.publicKey, Uint8Array.of(1));
  await suite.Open(pair, encapsulatedSecret, ciphertext);
  return [...(await suite.SerializePublicKey(pair.publicKey))];
}

/** Whether the copy of each algorithm's key is a CryptoKey, as only a real one's is. */
export async function cloning(names) {
  const outcomes = names.map(async (name) => {
    const usages = [name.includes('DSA') ? 'sign' : 'decapsulateBits'];
    const { privateKey } = await subtle.generateKey(name, false, usages);
    return structuredClone(privateKey) instanceof CryptoKey;
  });
  return Promise.all(outcomes);
}

export const tryGlobal = () =>
  nameOfFailure(crypto.subtle.generateKey('ML-KEM-512', false, ['decapsulateBits']));
