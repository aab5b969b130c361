/** Script cannot make a real CryptoKey, so a key that nttkit serves is an object that looks like one. */
import type { Algorithm } from '../../formats/algorithms.js';
import { toBase64Url } from '../../formats/base64.js';
import { EXPORT_JWK } from '../../formats/handles.js';
import { describe } from '../../runtime/bytes.js';
import type { Bytes } from '../../runtime/types.js';
import type { JsonWebKey } from './types.js';
import { fail, mistyped } from './arguments.js';

export interface Held {
  readonly algorithm: Algorithm;
  readonly extractable: boolean;
  readonly usages: readonly string[];
  readonly publicKey: Bytes;
  /** A public key has none. */
  readonly seed?: Bytes | undefined;
}

/** What a program sees. It may change these objects, and that changes nothing else. */
type Shown = Pick<CryptoKey, 'type' | 'extractable' | 'algorithm'> & { usages: string[] };

const keys = new WeakMap<object, { held: Held; shown: Shown }>();

export const heldBy = (key: unknown): Held | undefined => keys.get(key as object)?.held;

export function checkExtractable({ extractable }: Held): void {
  if (!extractable) fail('InvalidAccessError', 'key is not extractable');
}

export const jwkOf = ({ algorithm, extractable, usages, publicKey, seed }: Held): JsonWebKey => ({
  kty: 'AKP',
  alg: algorithm.name,
  pub: toBase64Url(publicKey),
  ...(seed && { priv: toBase64Url(seed) }),
  key_ops: [...usages],
  ext: extractable,
});

const entryOf = (key: object) => keys.get(key) ?? mistyped('this', 'a CryptoKey', describe(key));

class StandInKey {
  get type() {
    return entryOf(this).shown.type;
  }
  get extractable() {
    return entryOf(this).shown.extractable;
  }
  get algorithm() {
    return entryOf(this).shown.algorithm;
  }
  get usages() {
    return entryOf(this).shown.usages;
  }
  get [Symbol.toStringTag]() {
    return 'CryptoKey';
  }
  [EXPORT_JWK](): JsonWebKey {
    const { held } = entryOf(this);
    checkExtractable(held);
    return jwkOf(held);
  }
  [Symbol.for('nodejs.util.inspect.custom')]() {
    return { standInFor: 'CryptoKey', ...keys.get(this)?.shown };
  }
}

export function standIn(held: Held): CryptoKey {
  const { algorithm, extractable, usages, seed } = held;
  if (seed && usages.length === 0) fail('SyntaxError', 'a private key must have a usage');
  if (typeof CryptoKey === 'function')
    Object.setPrototypeOf(StandInKey.prototype, CryptoKey.prototype);
  // structuredClone and IndexedDB refuse a proxy. They would store a plain object, less its key.
  const key = new Proxy(new StandInKey(), {});
  const type = seed ? 'private' : 'public';
  keys.set(key, {
    held,
    shown: { type, extractable, algorithm: { name: algorithm.name }, usages: [...usages] },
  });
  return key as CryptoKey;
}

/** A real key or a stand-in. */
export function readKey(key: unknown, name = 'key'): CryptoKey {
  if (Object.prototype.toString.call(key) === '[object CryptoKey]') return key as CryptoKey;
  return mistyped(name, 'a CryptoKey', describe(key));
}
