/**
 * getPublicKey for the older algorithms, in a runtime that came before it. A package that finds the
 * method relies on it for keys that are not extractable, so the public half is noted as a key is
 * made or imported. Such a key is never exported, nor imported a second time.
 */
import { BIT_STRING, SEQUENCE, membersOf, readElement, writeElement } from '../../formats/der.js';
import type { Element } from '../../formats/der.js';
import type { Bytes } from '../../runtime/types.js';
import { checkUsages, fail, isBufferSource, nameOf, readBytes } from './arguments.js';
import { isOlderSecret, olderFormat } from './older.js';
import { callRuntime, isModernRuntime } from './runtime.js';
import type { JsonWebKey } from './types.js';

type Half = [format: string, data: JsonWebKey | ArrayBuffer | Bytes];

const halves = new WeakMap<object, Half | undefined>();

const inJwk = ({ kty, crv, x, y, n, e }: JsonWebKey): Half => ['jwk', { kty, crv, x, y, n, e }];

const encoded = ({ tag, body }: Element): Bytes => writeElement(tag, body);

/** RSA's n and e, an EC key's point, or the field that any algorithm may have. */
function inPkcs8(der: Bytes, name: string): Half | undefined {
  try {
    const [, identifier, key, ...rest] = membersOf(readElement(der)) as [Element, Element, Element];
    const inner = membersOf(readElement(key.body));
    const point = inner.find(({ tag }) => tag === 0xa1);
    const bits = name.startsWith('RSA')
      ? [0, ...writeElement(SEQUENCE, ...inner.slice(1, 3).map(encoded))]
      : (point ? readElement(point.body) : (rest as Element[]).find(({ tag }) => tag === 0x81))
          ?.body;
    return (
      bits && ['spki', writeElement(SEQUENCE, encoded(identifier), writeElement(BIT_STRING, bits))]
    );
  } catch {
    // The runtime says what is wrong with the key.
    return undefined;
  } finally {
    der.fill(0);
  }
}

export async function generateOlder(...values: unknown[]): Promise<unknown> {
  const made = await callRuntime<Partial<CryptoKeyPair>>('generateKey', ...values);
  if (!isModernRuntime() && made.privateKey)
    halves.set(made.privateKey, inJwk(await callRuntime('exportKey', 'jwk', made.publicKey)));
  return made;
}

export async function importOlder(format: unknown, ...rest: unknown[]): Promise<CryptoKey> {
  const [data, algorithm] = rest;
  const importing = callRuntime<CryptoKey>('importKey', olderFormat(format, algorithm), ...rest);
  if (isModernRuntime()) return importing;
  const isDer = format === 'pkcs8' && isBufferSource(data);
  const [key, half] = await Promise.all([
    importing,
    (async () =>
      isDer
        ? inPkcs8(readBytes(data, 'keyData'), nameOf(algorithm))
        : format === 'jwk'
          ? inJwk(Object(data))
          : undefined)(),
  ]);
  if (key.type === 'private') halves.set(key, half);
  return key;
}

async function halfOf(key: CryptoKey): Promise<Half> {
  const noted = halves.get(key);
  if (noted) return noted;
  const { name } = key.algorithm;
  if (name === 'X25519' && key.usages.includes('deriveBits')) {
    // The public key is the secret that this key shares with the base point.
    const nine = Uint8Array.from({ length: 32 }, (_, i) => (i === 0 ? 9 : 0));
    const base = await callRuntime('importKey', 'raw', nine, name, true, []);
    return ['raw', await callRuntime<ArrayBuffer>('deriveBits', { name, public: base }, key, 256)];
  }
  if (key.extractable) return inJwk(await callRuntime('exportKey', 'jwk', key));
  // Browsers say this of an EC key that came without its point, and packages act on it.
  return fail(
    halves.has(key) ? 'OperationError' : 'NotSupportedError',
    'this runtime gives no public key for a key that is not extractable, unless that was ' +
      'generated through nttkit/webcrypto, or imported there from a form that holds the public key',
  );
}

export async function olderPublicKey(key: CryptoKey, usages: string[]): Promise<CryptoKey> {
  const { name } = key.algorithm;
  if (isOlderSecret(nameOf(name))) fail('NotSupportedError', `${name} has no public keys`);
  if (key.type !== 'private') fail('InvalidAccessError', 'key is not a private key');
  checkUsages(usages, ['verify', 'encrypt', 'wrapKey'], 'a public key');
  return callRuntime('importKey', ...(await halfOf(key)), key.algorithm, true, usages);
}
