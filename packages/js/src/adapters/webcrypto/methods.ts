/**
 * The methods of crypto.subtle. Each decides, by its algorithm and its key, whether the runtime or
 * nttkit serves the call. Bytes are copied before the first await.
 */
import { utf8 } from '../../formats/platform.js';
import type { Bytes } from '../../runtime/types.js';
import { USAGES, addedAlgorithm, checkUsages, fail, nameOf, readBytes } from './arguments.js';
import { readContext, readFormat, readUsages } from './arguments.js';
import { exportStandIn, importStandIn } from './formats.js';
import { generateOlder, importOlder, olderFormat, olderPublicKey } from './older.js';
import { callRuntime, isModernRuntime, runtimeHas, runtimeServes } from './runtime.js';
import type { Method } from './runtime.js';
import { decapsulate, encapsulate, generate, sign, verify } from './schemes.js';
import { heldBy, readKey, standIn } from './stand-in.js';
import type { Held } from './stand-in.js';
import { supports } from './supports.js';

/** The algorithm, if its keys are to be stand-ins. */
function served(algorithm: unknown) {
  const added = addedAlgorithm(algorithm);
  return added && !runtimeServes(added) ? added : undefined;
}

function checkSupport(operation: string, algorithm: unknown): void {
  const name = nameOf(algorithm);
  if (!supports(operation, algorithm) && !supports(operation, name))
    fail('NotSupportedError', `the algorithm ${name.slice(0, 40)} has no ${operation} here`);
}

/** A key of the runtime never passes, since the runtime has no such algorithm. */
function authorise(usage: string, algorithm: unknown, key: CryptoKey): Held {
  const held = heldBy(key);
  if (!held || held.algorithm !== addedAlgorithm(algorithm))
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
  async (algorithm, key, ...rest) => {
    if (!heldBy(key) && runtimeHas(usage) && !served(algorithm))
      return callRuntime(usage, algorithm, key, ...rest);
    const checked = readKey(key);
    const run = prepare(algorithm, ...rest);
    checkSupport(usage, algorithm);
    return run(authorise(usage, algorithm, checked));
  };

/** The secret is imported as it is, with no KDF, and so becomes a real key. */
function sharedKeyImporter(algorithm: unknown, extractable: unknown, given: unknown) {
  const usages = readUsages(given);
  checkSupport('importKey', algorithm);
  return (secret: Bytes) =>
    importKey('raw-secret', secret, algorithm, extractable, usages).finally(() => secret.fill(0));
}

async function importKey(...values: unknown[]): Promise<CryptoKey> {
  const [format, data, name, extractable, usages] = values;
  const algorithm = served(name);
  if (!algorithm) return importOlder(...values);
  const purpose = { algorithm, extractable: Boolean(extractable), usages: readUsages(usages) };
  return importStandIn(readFormat(format), data, purpose);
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
      const ciphertext = readBytes(data, 'ciphertext');
      const asKey = sharedKeyImporter(shared, extractable, usages);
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
    async (name, extractable, usages) => {
      const algorithm = served(name);
      if (!algorithm) return generateOlder(name, extractable, usages);
      return generate(algorithm, Boolean(extractable), readUsages(usages));
    },
  ],
  importKey: [5, importKey],
  exportKey: [
    2,
    async (format, key) => {
      const held = heldBy(key);
      if (held) return exportStandIn(readFormat(format), held);
      return callRuntime('exportKey', olderFormat(format, readKey(key).algorithm), key);
    },
  ],
  getPublicKey: [
    2,
    async (key, given) => {
      const held = heldBy(key);
      if (!held && isModernRuntime()) return callRuntime('getPublicKey', key, given);
      if (!held) return olderPublicKey(readKey(key), readUsages(given));
      const { algorithm, publicKey, seed } = held;
      const asked = readUsages(given);
      if (!seed) fail('InvalidAccessError', 'key is not a private key');
      const usages = checkUsages(asked, USAGES[algorithm.use].public, 'a public key');
      return standIn({ algorithm, extractable: true, usages, publicKey });
    },
  ],
  wrapKey: [
    4,
    async (format, key, wrappingKey, algorithm) => {
      const held = heldBy(key);
      if (!held) {
        const known = olderFormat(format, readKey(key).algorithm);
        return callRuntime('wrapKey', known, key, wrappingKey, algorithm);
      }
      const exported = exportStandIn(readFormat(format), held);
      const json = format === 'jwk' && JSON.stringify(exported);
      // AES-KW takes whole blocks of 8 bytes, and JSON may end in spaces.
      const block = nameOf(algorithm) === 'AES-KW' ? 8 : 1;
      const bytes = json ? utf8(json.padEnd(block * Math.ceil(json.length / block))) : exported;
      const carrier = await callRuntime('importKey', 'raw', bytes, ...CARRIER);
      return callRuntime('wrapKey', 'raw', carrier, wrappingKey, algorithm);
    },
  ],
  unwrapKey: [
    7,
    async (format, wrapped, unwrappingKey, algorithm, name, extractable, given) => {
      const source = [wrapped, unwrappingKey, algorithm];
      const added = served(name);
      if (!added)
        return callRuntime(
          'unwrapKey',
          olderFormat(format, name),
          ...source,
          name,
          extractable,
          given,
        );
      const [known, usages] = [readFormat(format), readUsages(given)];
      const carrier = await callRuntime('unwrapKey', 'raw', ...source, ...CARRIER);
      const bytes = await callRuntime<ArrayBuffer>('exportKey', 'raw', carrier);
      const data = known === 'jwk' ? parseJwk(bytes) : bytes;
      return importKey(known, data, added.name, extractable, usages);
    },
  ],
};
