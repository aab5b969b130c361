/** AES-256-GCM through node:crypto, which is loaded at the first use. */
import type { AesGcm } from './host-types.js';

let loaded: typeof import('node:crypto') | undefined;
const nodeCrypto = () => (loaded ??= process.getBuiltinModule('node:crypto'));

export const aesGcm: AesGcm = {
  encrypt(key, nonce, message, aad) {
    const cipher = nodeCrypto().createCipheriv('aes-256-gcm', key, nonce);
    if (aad.length > 0) cipher.setAAD(aad);
    return [cipher.update(message), cipher.final(), cipher.getAuthTag()];
  },
  decrypt(key, nonce, cipherText, aad, tag) {
    const cipher = nodeCrypto().createDecipheriv('aes-256-gcm', key, nonce);
    if (aad.length > 0) cipher.setAAD(aad);
    cipher.setAuthTag(tag);
    const unchecked = cipher.update(cipherText);
    try {
      cipher.final();
      return new Uint8Array(unchecked);
    } catch {
      return undefined;
    } finally {
      unchecked.fill(0);
    }
  },
};
