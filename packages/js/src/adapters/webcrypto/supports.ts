/** The draft's SubtleCrypto.supports, for the runtime and nttkit together. */
import { MOST_CONTEXT_BYTES, USAGES, addedAlgorithm, isObject, nameOf } from './arguments.js';
import { readContext } from './arguments.js';
import { isOlderSecret, olderSupports } from './older.js';
import { isOurs, runtimeHas, runtimeSupports } from './runtime.js';

const KEY_OPERATIONS = ['generateKey', 'importKey', 'exportKey', 'getPublicKey'];

/** Whether a KEM's 32 bytes can be imported as such a key. */
function takesSharedSecret(algorithm: unknown): boolean {
  const name = nameOf(algorithm);
  if (name === 'HMAC') {
    const { hash, length = 256 } = isObject(algorithm) ? algorithm : { hash: undefined };
    return supports('digest', hash) && Math.ceil(Number(length) / 8) === 32;
  }
  const isSecret = isOlderSecret(name) || /^(AES-OCB|CHACHA20-POLY1305|KMAC|ARGON2)/.test(name);
  return isSecret && supports('importKey', algorithm);
}

/** What `operation` does with its other algorithm. */
const OTHER_OPERATION: Record<string, string> = {
  deriveKey: 'importKey',
  unwrapKey: 'importKey',
  wrapKey: 'exportKey',
};

function answer(operation: string, algorithm: unknown, more: unknown[]): boolean {
  const [other] = more;
  const hasOther = typeof other === 'string' || isObject(other);
  const added = addedAlgorithm(algorithm);
  if (added && isOurs(added)) {
    const usages = USAGES[added.use];
    if (KEY_OPERATIONS.includes(operation)) return true;
    if (![...usages.public, ...usages.private].includes(operation)) return false;
    if (added.use === 'sig') return readContext(algorithm).length <= MOST_CONTEXT_BYTES;
    return !hasOther || !operation.endsWith('Key') || takesSharedSecret(other);
  }
  const otherOperation = hasOther ? OTHER_OPERATION[operation] : undefined;
  if (otherOperation && addedAlgorithm(other))
    return operation !== 'deriveKey' && answer(operation, algorithm, []);
  return (
    runtimeSupports(operation, algorithm, ...more) ??
    (runtimeHas('digest') &&
      olderSupports(operation, nameOf(algorithm)) &&
      (!otherOperation || olderSupports(otherOperation, nameOf(other))))
  );
}

export function supports(operation: unknown, algorithm: unknown, ...more: unknown[]): boolean {
  if (arguments.length < 2) throw new TypeError('supports takes an operation and an algorithm');
  try {
    return answer(`${operation}`, algorithm, more);
  } catch {
    // Parameters that cannot be read would doom the call.
    return false;
  }
}
