// Keys for the tests, and writers of DER and PEM that owe nothing to the library's.
import { ml_kem1024, ml_kem512, ml_kem768, ml_kem768_x25519 } from 'nttkit';
import { ml_kem1024_p384, ml_kem768_p256 } from 'nttkit/hybrid';
import { exportKey } from 'nttkit/keys';
import { ml_dsa44, ml_dsa65, ml_dsa87 } from 'nttkit/ml-dsa';
import { expect } from 'vitest';
import { seeded } from '../support/data.ts';

export const SCHEMES = {
  'ML-KEM-512': ml_kem512,
  'ML-KEM-768': ml_kem768,
  'ML-KEM-1024': ml_kem1024,
  'MLKEM768-X25519': ml_kem768_x25519,
  'MLKEM768-P256': ml_kem768_p256,
  'MLKEM1024-P384': ml_kem1024_p384,
  'ML-DSA-44': ml_dsa44,
  'ML-DSA-65': ml_dsa65,
  'ML-DSA-87': ml_dsa87,
};
export const ALGORITHMS = Object.keys(SCHEMES);
export const X_WING = 'MLKEM768-X25519';
/** Those whose PKCS#8 has the three forms. */
export const WITH_FORMS = ALGORITHMS.filter((name) => name.startsWith('ML-'));
export const FORMS = ['seed', 'expanded', 'both'];

export const keyFromSeed = (algorithm, seed) => SCHEMES[algorithm].keygen(seed);

// A key's seed is not enumerable, and two keys are equal only if their seeds are.
expect.addEqualityTesters([
  (a, b) => (a?.publicKey && b?.publicKey && `${a.seed}` !== `${b.seed}` ? false : undefined),
]);

export const sampleKey = (algorithm, label = 'key') =>
  keyFromSeed(algorithm, seeded(label).bytes(SCHEMES[algorithm].lengths.seed));

export const publicOnly = ({ algorithm, publicKey }) => ({ algorithm, publicKey });
export const withoutSeed = ({ algorithm, publicKey, secretKey }) => ({
  algorithm,
  publicKey,
  // The original carries its seed.
  secretKey: secretKey.slice(),
});

export const privateAs = (format, key, form) => exportKey(key, { part: 'private', format, form });
export const publicAs = (format, key) => exportKey(key, { part: 'public', format });

/** A DER element. Its contents are bytes or hex. */
export function der(tag, ...contents) {
  const body = Buffer.concat(contents.map((piece) => Buffer.from(piece, 'hex')));
  const { length } = body;
  const size =
    length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length];
  return Buffer.concat([Buffer.from([tag, ...size]), body]);
}

export const ML_KEM_768_ID = '300b0609608648016503040402';
export const X_WING_ID = '300d060b2b0601040183e62d81c87a';

/** The AlgorithmIdentifier of each algorithm that has one. */
export const IDS = {
  'ML-KEM-512': '300b0609608648016503040401',
  'ML-KEM-768': ML_KEM_768_ID,
  'ML-KEM-1024': '300b0609608648016503040403',
  [X_WING]: X_WING_ID,
  'ML-DSA-44': '300b0609608648016503040311',
  'ML-DSA-65': '300b0609608648016503040312',
  'ML-DSA-87': '300b0609608648016503040313',
};

export const pkcs8 = (key, { version = '00', id = ML_KEM_768_ID, more = [] } = {}) =>
  der(0x30, der(2, version), id, der(4, key), ...more);

export const bothForm = (seed, expanded) => pkcs8(der(0x30, der(4, seed), der(4, expanded)));

export function pem(label, bytes) {
  const lines =
    Buffer.from(bytes)
      .toString('base64')
      .match(/.{1,64}/g) ?? [];
  return [`-----BEGIN ${label}-----`, ...lines, `-----END ${label}-----`, ''].join('\n');
}

export const bodyOf = (text) => text.replaceAll(/-----.*?-----|\s/g, '');
