// What the page and the server agree on. A sealed file is HPKE's encapsulated secret, and then its
// ciphertext.
import { AEAD_AES_256_GCM, CipherSuite, KDF_HKDF_SHA256 } from 'hpke';
import { KEM_MLKEM768_X25519, KEM_ML_KEM_1024, KEM_ML_KEM_512, KEM_ML_KEM_768 } from 'nttkit/hpke';

export const MOST_BYTES = 10 * 2 ** 20;

/** Binds each ciphertext to this use of the key. */
export const info = new TextEncoder().encode('nttkit encrypt-file example');

const KEMS = [KEM_MLKEM768_X25519, KEM_ML_KEM_512, KEM_ML_KEM_768, KEM_ML_KEM_1024];

export function suiteFor({ algorithm }) {
  const kem = KEMS.find((factory) => factory().name === algorithm);
  return new CipherSuite(kem, KDF_HKDF_SHA256, AEAD_AES_256_GCM);
}

export async function sha256(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
