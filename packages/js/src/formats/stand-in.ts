/**
 * Script cannot make a real CryptoKey, so a key that nttkit serves is an object that looks like one.
 * All that it is lies in its member `nttkit`, which structuredClone and IndexedDB copy. That record
 * is a stored format: docs/webcrypto.md describes it, and its version 1 must open for ever.
 */
import { NttkitError, reasonOf } from '../runtime/errors.js';
import { attempt } from '../runtime/options.js';
import { randomBytes } from '../runtime/random.js';
import type { Bytes } from '../runtime/types.js';
import type { KeyAlgorithm } from '../schemes/key-types.js';
import { platformSubtle, utf8 } from './platform.js';

export interface Purpose {
  readonly algorithm: KeyAlgorithm;
  readonly extractable: boolean;
  readonly usages: readonly string[];
}

export interface Held extends Purpose {
  readonly publicKey: Bytes;
  /** A public key has none. The bytes are the key's own, and must not be changed or handed out. */
  readonly seed?: (() => Bytes | Promise<Bytes>) | undefined;
}

interface Wrapped {
  /** For AES-GCM, and not extractable. */
  readonly key: CryptoKey;
  readonly iv: ArrayBuffer;
  readonly seed: ArrayBuffer;
}

interface StoredRecord extends Purpose {
  readonly version: 1;
  readonly publicKey: ArrayBuffer;
  /** A function where there is no crypto.subtle to wrap the seed, and then a clone throws. */
  readonly secret?: Wrapped | (() => Bytes) | undefined;
}

/** Whoever edits a stored record can no longer unwrap its seed. */
function cipherFor(iv: ArrayBuffer, held: Held): AesGcmParams {
  const facts = utf8(JSON.stringify([held.algorithm, held.extractable, held.usages]));
  const additionalData = new Uint8Array(facts.length + held.publicKey.length);
  additionalData.set(facts);
  additionalData.set(held.publicKey, facts.length);
  return { name: 'AES-GCM', iv: new Uint8Array(iv), additionalData };
}

let wrapper: CryptoKey | undefined;

async function wrap(seed: Bytes, held: Held): Promise<StoredRecord['secret']> {
  const subtle: SubtleCrypto | undefined = globalThis.crypto?.subtle;
  if (!subtle) return () => seed.slice();
  const aes = { name: 'AES-GCM', length: 256 };
  const key = (wrapper ??= await subtle.generateKey(aes, false, ['encrypt', 'decrypt']));
  const iv = randomBytes(12).buffer;
  return Object.freeze({ key, iv, seed: await subtle.encrypt(cipherFor(iv, held), key, seed) });
}

const damagedRecord = (problem: string, cause?: unknown): NttkitError =>
  new NttkitError('INVALID_KEY', `key is a stored CryptoKey ${problem}`, { cause });

function unwrapper(secret: NonNullable<StoredRecord['secret']>, held: Held): Held['seed'] {
  if (typeof secret === 'function') return secret;
  const [cipher, wrapped] = [cipherFor(secret.iv.slice(0), held), secret.seed.slice(0)];
  const { key } = secret;
  let seed: Bytes | undefined;
  async function unwrap(): Promise<Bytes> {
    const subtle = platformSubtle();
    try {
      return (seed = new Uint8Array(await subtle.decrypt(cipher, key, new Uint8Array(wrapped))));
    } catch (cause) {
      throw damagedRecord('that was damaged or edited', cause);
    }
  }
  return () => seed ?? unwrap();
}

function readRecord(record: StoredRecord): Held {
  const { version, algorithm, extractable, usages, publicKey, secret } = record;
  if (version !== 1) throw damagedRecord('from a later version of nttkit, or a damaged one');
  try {
    const held = {
      algorithm,
      extractable: extractable === true,
      usages: [...usages],
      publicKey: new Uint8Array(publicKey.slice(0)),
    };
    return { ...held, seed: secret && unwrapper(secret, held) };
  } catch (cause) {
    const problem = `that has lost its bytes, as through JSON: use IndexedDB (${reasonOf(cause)})`;
    throw damagedRecord(problem, cause);
  }
}

/** By record. Each entry has its own, and reads a key that another entry made as it does a copy. */
const known = new WeakMap<object, Held>();

/** What is behind a stand-in, or a copy of one. Anything else gives nothing. */
export function heldBy(key: unknown, name = 'key'): Held | undefined {
  if (typeof key !== 'object') return undefined;
  const record = attempt(() => (key as { nttkit?: StoredRecord } | null)?.nttkit, name);
  if (typeof record !== 'object' || !record) return undefined;
  if (!known.has(record)) known.set(record, readRecord(record));
  return known.get(record);
}

/** `seed` becomes the key's own. */
export async function standIn(
  purpose: Purpose,
  publicKey: Bytes,
  seed?: Bytes,
): Promise<CryptoKey> {
  const { algorithm, extractable, usages } = purpose;
  const held = { algorithm, extractable, usages, publicKey, seed: seed && (() => seed) };
  const record: StoredRecord = Object.freeze({
    version: 1,
    algorithm,
    extractable,
    usages: Object.freeze([...usages]),
    publicKey: publicKey.slice().buffer,
    ...(seed && { secret: await wrap(seed, held) }),
  });
  known.set(record, held);

  // A program may change what it sees, and that changes nothing else.
  const type = seed ? 'private' : 'public';
  const shown = { type, extractable, algorithm: { name: algorithm }, usages: [...usages] };
  const key = Object.create(globalThis.CryptoKey?.prototype ?? Object.prototype, {
    [Symbol.toStringTag]: { value: 'CryptoKey' },
    [Symbol.for('nodejs.util.inspect.custom')]: {
      value: () => ({ standInFor: 'CryptoKey', ...shown }),
    },
  });
  for (const [name, value] of Object.entries({ ...shown, nttkit: record }))
    Object.defineProperty(key, name, { value, enumerable: true, configurable: name !== 'nttkit' });
  return key;
}

export function tagOf(value: unknown): string {
  try {
    return Object.prototype.toString.call(value).slice('[object '.length, -1);
  } catch {
    return '';
  }
}
