/** Takes the key out of a KeyObject of node:crypto, or out of a CryptoKey, real or not. */
import { NttkitError, reasonOf } from '../runtime/errors.js';
import { algorithmNamed, storedPart } from './algorithms.js';
import type { StoredKey } from './algorithms.js';
import { readJwk } from './jwk.js';
import { neighbourNamed } from './neighbours.js';
import { platformSubtle } from './platform.js';
import { otherKey } from './refusals.js';
import { heldBy, tagOf } from './stand-in.js';
import { readDer } from './structures.js';

interface KeyObject {
  readonly type: string;
  export(options: object): Uint8Array;
}

async function fromKeyObject(key: KeyObject): Promise<StoredKey> {
  if (key.type === 'secret') throw otherKey('a symmetric key');
  const type = key.type === 'public' ? 'spki' : 'pkcs8';
  return readDer(new Uint8Array(key.export({ format: 'der', type }))) as StoredKey;
}

async function fromCryptoKey(key: CryptoKey, name: string, isPublic: boolean): Promise<StoredKey> {
  const held = heldBy(key);
  const named = held?.algorithm ?? key.algorithm.name;
  const algorithm = algorithmNamed(named);
  if (!algorithm) throw otherKey(neighbourNamed(named));
  const isHalf = isPublic && (held || key.type === 'private');
  if (!isHalf && !(held ?? key).extractable)
    throw new NttkitError('INVALID_KEY', `${name} is a CryptoKey that is not extractable`);
  if (!held) {
    const subtle = platformSubtle() as SubtleCrypto & Record<'getPublicKey', Function>;
    return readJwk(
      await subtle.exportKey('jwk', isHalf ? await subtle.getPublicKey(key, []) : key),
    );
  }
  const parts = [storedPart(algorithm, 'publicKey', held.publicKey)];
  if (held.seed && !isHalf) parts.push(storedPart(algorithm, 'seed', await held.seed()));
  return { algorithm, parts };
}

/** Gives nothing if `input` is no such object. Any key gives up its public half. */
export function readHandle(
  input: unknown,
  name: string,
  isPublic = false,
): Promise<StoredKey> | undefined {
  const kind = heldBy(input, name) ? 'CryptoKey' : tagOf(input);
  if (kind !== 'KeyObject' && kind !== 'CryptoKey') return undefined;
  const reading =
    kind === 'KeyObject'
      ? fromKeyObject(input as KeyObject)
      : fromCryptoKey(input as CryptoKey, name, isPublic);
  return reading.catch((cause) => {
    if (cause instanceof NttkitError) throw cause;
    const message = `${name} is a ${kind} that could not be exported: ${reasonOf(cause)}`;
    throw new NttkitError('INVALID_KEY', message, { cause });
  });
}
