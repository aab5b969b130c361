/** Takes the key out of a KeyObject of node:crypto, or out of a CryptoKey. */
import { NttkitError, reasonOf } from '../runtime/errors.js';
import { algorithmNamed } from './algorithms.js';
import { neighbourNamed } from './neighbours.js';
import { platformSubtle } from './platform.js';
import { otherKey } from './refusals.js';

/** The method by which a stand-in key of nttkit/webcrypto gives its JWK. */
export const EXPORT_JWK = /* @__PURE__ */ Symbol.for('nttkit.exportJwk');

interface KeyObject {
  readonly type: string;
  export(options: object): unknown;
}

function fromKeyObject(key: KeyObject): unknown {
  if (key.type === 'secret') throw otherKey('a symmetric key');
  return key.export({ format: 'der', type: key.type === 'public' ? 'spki' : 'pkcs8' });
}

function fromCryptoKey(key: CryptoKey & { [EXPORT_JWK]?: () => unknown }): unknown {
  const { name } = key.algorithm;
  if (!algorithmNamed(name)) throw otherKey(neighbourNamed(name));
  if (!key.extractable)
    throw new NttkitError('INVALID_KEY', 'input is a CryptoKey that is not extractable');
  return key[EXPORT_JWK]?.() ?? platformSubtle().exportKey('jwk', key);
}

/** The key as DER or a JWK, or nothing if `input` is neither kind of handle. */
export function exportHandle(input: unknown): Promise<unknown> | undefined {
  let kind: string;
  try {
    kind = Object.prototype.toString.call(input).slice('[object '.length, -1);
  } catch {
    return undefined;
  }
  if (kind !== 'KeyObject' && kind !== 'CryptoKey') return undefined;
  const exported = async (): Promise<unknown> =>
    kind === 'KeyObject' ? fromKeyObject(input as KeyObject) : fromCryptoKey(input as CryptoKey);
  return exported().catch((cause) => {
    if (cause instanceof NttkitError) throw cause;
    const message = `input is a ${kind} that could not be exported: ${reasonOf(cause)}`;
    throw new NttkitError('INVALID_KEY', message, { cause });
  });
}
