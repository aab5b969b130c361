/** The runtime's own KEMs, where it has them. */
import type { AsyncKem } from './cases.ts';

type Key = CryptoKey | ArrayBuffer;

/** From "Modern Algorithms in the Web Cryptography API", which TypeScript's types lack. */
interface Subtle {
  generateKey(name: string, extractable: boolean, usages: string[]): Promise<CryptoKeyPair>;
  importKey(
    format: string,
    key: Key,
    name: string,
    extractable: false,
    usages: string[],
  ): Promise<Key>;
  exportKey(format: string, key: Key): Promise<Key>;
  encapsulateBits(name: string, key: Key): Promise<Record<'ciphertext' | 'sharedKey', ArrayBuffer>>;
  decapsulateBits(name: string, key: Key, cipherText: ArrayBuffer): Promise<ArrayBuffer>;
}

/** With `raw`, keys travel as bytes, as ours do. Otherwise they stay CryptoKeys. */
export async function webCryptoKem(name: string, raw: boolean): Promise<AsyncKem<Key> | undefined> {
  const subtle = crypto.subtle as unknown as Subtle;
  const load = (format: string, key: Key, usage: string): Promise<Key> | Key =>
    raw ? subtle.importKey(format, key, name, false, [usage]) : key;
  const kem: AsyncKem<Key> = {
    async keygen() {
      const usages = ['encapsulateBits', 'decapsulateBits'];
      const { publicKey, privateKey } = await subtle.generateKey(name, raw, usages);
      if (!raw) return { publicKey, secretKey: privateKey };
      return {
        publicKey: await subtle.exportKey('raw-public', publicKey),
        secretKey: await subtle.exportKey('raw-seed', privateKey),
      };
    },
    async encapsulate(publicKey) {
      const key = await load('raw-public', publicKey, 'encapsulateBits');
      const { ciphertext, sharedKey } = await subtle.encapsulateBits(name, key);
      return { cipherText: ciphertext, sharedSecret: new Uint8Array(sharedKey) };
    },
    async decapsulate(cipherText, secretKey) {
      const key = await load('raw-seed', secretKey, 'decapsulateBits');
      return new Uint8Array(await subtle.decapsulateBits(name, key, cipherText));
    },
  };
  return kem.keygen().then(
    () => kem,
    () => undefined,
  );
}
