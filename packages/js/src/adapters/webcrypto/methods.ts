/**
 * The methods of crypto.subtle. Each decides, by its algorithm and its key, whether the runtime or
 * nttkit serves the call. Algorithms and then bytes are copied before the first await.
 */
import { utf8 } from '../../formats/platform.js';
import type { Held } from '../../formats/stand-in.js';
import type { Bytes } from '../../runtime/types.js';
import { USAGES, addedAlgorithm, checkUsages, fail, heldIn, nameOf } from './arguments.js';
import {
  readAlgorithm,
  readBytes,
  readContext,
  readFormat,
  readKey,
  readUsages,
} from './arguments.js';
import { exportStandIn, importStandIn, readKeyData } from './formats.js';
import { olderFormat } from './older.js';
import { generateOlder, importOlder, olderPublicKey } from './public-halves.js';
import {
  callRuntime,
  isModernRuntime,
  makesStandIns,
  runtimeHas,
  runtimeServes,
} from './runtime.js';
import type { Method } from './runtime.js';
import {
  algorithmOf,
  decapsulate,
  encapsulate,
  generate,
  makeKey,
  sign,
  verify,
} from './schemes.js';
import { supports } from './supports.js';

function checkSupport(operation: string, algorithm: unknown): void {
  const name = nameOf(algorithm);
  if (!supports(operation, algorithm) && !supports(operation, name))
    fail('NotSupportedError', `the algorithm ${name.slice(0, 40)} has no ${operation} here`);
}

/** A key of the runtime never passes, since the runtime has no such algorithm. */
function authorise(usage: string, algorithm: unknown, key: CryptoKey): Held {
  const held = heldIn(key);
  if (!held || held.algorithm !== addedAlgorithm(algorithm)?.name)
    fail('InvalidAccessError', `key is for ${key.algorithm.name}, not ${nameOf(algorithm)}`);
  if (!held.usages.includes(usage)) fail('InvalidAccessError', `key lacks the usage ${usage}`);
  return held;
}

/** `prepare` reads the other arguments, and gives what to do once the key may be used. */
const keyed =
  (
    usage: string,
    prepare: (algorithm: unknown, ...rest: unknown[]) => (held: Held) => Promise<unknown>,
  ): Method =>
  async (given, key, ...rest) => {
    const algorithm = readAlgorithm(given);
    const added = addedAlgorithm(algorithm);
    if (!heldIn(key) && runtimeHas(usage) && (!added || runtimeServes(added)))
      return callRuntime(usage, algorithm, key, ...rest);
    const checked = readKey(key);
    const run = prepare(algorithm, ...rest);
    checkSupport(usage, algorithm);
    return run(authorise(usage, algorithm, checked));
  };

/** The secret is imported as it is, with no KDF, and so becomes a real key. */
function sharedKeyImporter(shared: unknown, extractable: unknown, given: unknown) {
  const [usages, algorithm] = [readUsages(given), readAlgorithm(shared)];
  checkSupport('importKey', algorithm);
  return (secret: Bytes) =>
    importKey('raw-secret', secret, algorithm, extractable, usages).finally(() => secret.fill(0));
}

async function importKey(...values: unknown[]): Promise<CryptoKey> {
  const [format, data, name, extractable, given] = values;
  const asked = readAlgorithm(name);
  const added = addedAlgorithm(asked);
  if (!added) return importOlder(format, data, asked, extractable, given);
  const [known, usages] = [readFormat(format), readUsages(given)];
  const copy = readKeyData(known, data);
  if (!(await makesStandIns(added)))
    return callRuntime('importKey', known, copy, asked, extractable, usages);
  return importStandIn(known, copy, { algorithm: added.name, extractable: !!extractable, usages });
}

/**
 * A key that may only wrap cannot encrypt, and AES-KW never can. So a stand-in's bytes pass through
 * the runtime as an HMAC key, which may have any length.
 */
const CARRIER = [{ name: 'HMAC', hash: 'SHA-256' }, true, ['sign']];

function parseJwk(bytes: ArrayBuffer): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return fail('DataError', 'the unwrapped key is not JSON');
  }
}

/** The number of arguments that each takes, and the method. */
export const METHODS: Record<string, [required: number, method: Method]> = {
  encapsulateBits: [
    2,
    keyed('encapsulateBits', () => async (held) => {
      const { sharedSecret, cipherText } = await encapsulate(held);
      return { ciphertext: cipherText.buffer, sharedKey: sharedSecret.buffer };
    }),
  ],
  encapsulateKey: [
    5,
    keyed('encapsulateKey', (_, shared, extractable, usages) => {
      const asKey = sharedKeyImporter(shared, extractable, usages);
      return async (held) => {
        const { sharedSecret, cipherText } = await encapsulate(held);
        return { ciphertext: cipherText.buffer, sharedKey: await asKey(sharedSecret) };
      };
    }),
  ],
  decapsulateBits: [
    3,
    keyed('decapsulateBits', (_, data) => {
      const ciphertext = readBytes(data, 'ciphertext');
      return async (held) => (await decapsulate(held, ciphertext)).buffer;
    }),
  ],
  decapsulateKey: [
    6,
    keyed('decapsulateKey', (_, data, shared, extractable, usages) => {
      const asKey = sharedKeyImporter(shared, extractable, usages);
      const ciphertext = readBytes(data, 'ciphertext');
      return async (held) => asKey(await decapsulate(held, ciphertext));
    }),
  ],
  sign: [
    3,
    keyed('sign', (algorithm, data) => {
      const [context, message] = [readContext(algorithm), readBytes(data, 'data')];
      return async (held) => (await sign(held, message, context)).buffer;
    }),
  ],
  verify: [
    4,
    keyed('verify', (algorithm, claimed, data) => {
      const [signature, message] = [readBytes(claimed, 'signature'), readBytes(data, 'data')];
      const context = readContext(algorithm);
      return (held) => verify(held, signature, message, context);
    }),
  ],
  generateKey: [
    3,
    async (name, extractable, given) => {
      const asked = readAlgorithm(name);
      const added = addedAlgorithm(asked);
      if (!added) return generateOlder(asked, extractable, given);
      const usages = readUsages(given);
      if (await makesStandIns(added)) return generate(added, Boolean(extractable), usages);
      return callRuntime('generateKey', asked, extractable, usages);
    },
  ],
  importKey: [5, importKey],
  exportKey: [
    2,
    async (format, key) => {
      const held = heldIn(key);
      if (held) return exportStandIn(readFormat(format), held);
      return callRuntime('exportKey', olderFormat(format, readKey(key).algorithm), key);
    },
  ],
  getPublicKey: [
    2,
    async (key, given) => {
      const held = heldIn(key);
      if (!held && isModernRuntime()) return callRuntime('getPublicKey', key, given);
      if (!held) return olderPublicKey(readKey(key), readUsages(given));
      const { algorithm, publicKey, seed } = held;
      const asked = readUsages(given);
      if (!seed) fail('InvalidAccessError', 'key is not a private key');
      const usages = checkUsages(asked, USAGES[algorithmOf(held).use].public, 'a public key');
      return makeKey({ algorithm, extractable: true, usages }, publicKey);
    },
  ],
  wrapKey: [
    4,
    async (format, key, wrappingKey, cipher) => {
      const algorithm = readAlgorithm(cipher);
      const held = heldIn(key);
      if (!held) {
        const known = olderFormat(format, readKey(key).algorithm);
        return callRuntime('wrapKey', known, key, wrappingKey, algorithm);
      }
      const known = readFormat(format);
      const exported = await exportStandIn(known, held);
      const json = known === 'jwk' && JSON.stringify(exported);
      // AES-KW takes whole blocks of 8 bytes, and JSON may end in spaces.
      const block = nameOf(algorithm) === 'AES-KW' ? 8 : 1;
      const bytes = json ? utf8(json.padEnd(block * Math.ceil(json.length / block))) : exported;
      const carrier = await callRuntime('importKey', 'raw', bytes, ...CARRIER);
      return callRuntime('wrapKey', 'raw', carrier, wrappingKey, algorithm);
    },
  ],
  unwrapKey: [
    7,
    async (format, wrapped, unwrappingKey, cipher, name, extractable, given) => {
      const [algorithm, asked] = [readAlgorithm(cipher), readAlgorithm(name)];
      const [known, usages] = [readFormat(format), readUsages(given)];
      const source = [readBytes(wrapped, 'wrappedKey'), unwrappingKey, algorithm];
      const added = addedAlgorithm(asked);
      if (!added || !(await makesStandIns(added))) {
        const older = olderFormat(known, asked);
        return callRuntime('unwrapKey', older, ...source, asked, extractable, usages);
      }
      const carrier = await callRuntime('unwrapKey', 'raw', ...source, ...CARRIER);
      const bytes = await callRuntime<ArrayBuffer>('exportKey', 'raw', carrier);
      return importKey(
        known,
        known === 'jwk' ? parseJwk(bytes) : bytes,
        asked,
        extractable,
        usages,
      );
    },
  ],
};
