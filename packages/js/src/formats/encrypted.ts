/** Encrypted PKCS#8: PBES2 (RFC 8018) with PBKDF2 and AES-CBC, which are WebCrypto's. */
import { NttkitError, reasonOf } from '../runtime/errors.js';
import { randomBytes } from '../runtime/random.js';
import type { Bytes } from '../runtime/types.js';
import type { StoredKey } from './algorithms.js';
import { INTEGER, NULL, OCTET_STRING, SEQUENCE, hasTags, membersOf, readElement } from './der.js';
import { readIdentifier, writeElement, writeIdentifier } from './der.js';
import type { Element } from './der.js';
import { isPkcs8, readPkcs8 } from './pkcs.js';
import { platformSubtle } from './platform.js';
import { damaged, unsupported, withOpenssl } from './refusals.js';

interface Encryption {
  readonly hash: string;
  readonly salt: Bytes;
  readonly iterations: number;
  readonly keyBits: number;
  readonly iv: Bytes;
}

export interface EncryptedKey extends Encryption {
  readonly cipherText: Bytes;
}

const ITERATIONS = 600_000;
/** A few seconds' work. */
const MOST_ITERATIONS = 10_000_000;
const BLOCK_BYTES = 16;

const RSADSI = '1.2.840.113549';
const AES = '2.16.840.1.101.3.4.1';
const PBES2 = `${RSADSI}.1.5.13`;
const PBKDF2 = `${RSADSI}.1.5.12`;
const HMAC_SHA1 = `${RSADSI}.2.7`;
const HMAC_SHA256 = `${RSADSI}.2.9`;
const AES_256_CBC = `${AES}.42`;

const HASHES: Record<string, string> = {
  [HMAC_SHA1]: 'SHA-1',
  [HMAC_SHA256]: 'SHA-256',
  [`${RSADSI}.2.10`]: 'SHA-384',
  [`${RSADSI}.2.11`]: 'SHA-512',
};
const KEY_BITS: Record<string, number> = {
  [`${AES}.2`]: 128,
  [`${AES}.22`]: 192,
  [AES_256_CBC]: 256,
};

/** The first arc that fits gives the name. */
const OTHER_SCHEMES = [
  ['scrypt', '1.3.6.1.4.1.11591.4.11'],
  ['PBES1', `${RSADSI}.1.5`],
  ["PKCS#12's scheme, with triple DES, RC2 or RC4", `${RSADSI}.1.12.1`],
  ['HMAC-MD5', `${RSADSI}.2.6`],
  ['HMAC-SHA-224', `${RSADSI}.2.8`],
  ['HMAC-SHA-512/224', `${RSADSI}.2.12`],
  ['HMAC-SHA-512/256', `${RSADSI}.2.13`],
  ['triple DES', `${RSADSI}.3.7`],
  ['RC2', `${RSADSI}.3.2`],
  ['DES', '1.3.14.3.2.7'],
  ['AES-GCM', `${AES}.6`, `${AES}.26`, `${AES}.46`],
  ['a mode of AES other than CBC', AES],
  ['Camellia', '1.2.392.200011.61.1.1.1'],
  ['ARIA', '1.2.410.200046.1.1'],
  ['SM4', '1.2.156.10197.1.104'],
];

export const notPbes2 = (scheme: string): NttkitError =>
  unsupported(
    `an encrypted key that uses ${scheme}. Only PBES2 with PBKDF2 and AES-CBC is read: ` +
      `convert it with ${withOpenssl('pkcs8 -topk8 -v2 aes-256-cbc -in key.pem')}`,
  );

function otherScheme(oid: string): never {
  const [name = 'an unknown scheme'] =
    OTHER_SCHEMES.find(([, ...arcs]) => arcs.some((arc) => `${oid}.`.startsWith(`${arc}.`))) ?? [];
  throw notPbes2(`${name} (OID ${oid})`);
}

/** A negative number gives 0. */
const countIn = ({ body }: Element): number =>
  (body[0] ?? 0) < 0x80 ? body.reduce((sum, byte) => 256 * sum + byte, 0) : 0;

export const isEncrypted = (fields: Element[]): boolean =>
  fields.length === 2 && hasTags(fields, SEQUENCE, OCTET_STRING);

export function readEncrypted(fields: Element[]): EncryptedKey {
  const [identifier, { body: cipherText }] = fields as [Element, Element];
  const [scheme, steps] = readIdentifier(identifier);
  if (scheme !== PBES2) otherScheme(scheme);
  const [derivation, encryption] = membersOf(steps);
  const [kdf, kdfParameters] = readIdentifier(derivation);
  if (kdf !== PBKDF2) otherScheme(kdf);
  const [cipher, iv] = readIdentifier(encryption);
  const keyBits = KEY_BITS[cipher] ?? otherScheme(cipher);

  const parameters = membersOf(kdfParameters);
  if (!hasTags(parameters, OCTET_STRING, INTEGER)) throw damaged('its PBKDF2 has no salt or count');
  const [salt, count, ...rest] = parameters as [Element, Element, ...Element[]];
  if (hasTags(rest, INTEGER) && 8 * countIn(rest.shift() as Element) !== keyBits)
    throw damaged("its PBKDF2 gives a key of another length than its cipher's");
  const [prf] = rest.length > 0 ? readIdentifier(rest[0]) : [HMAC_SHA1];
  const hash = HASHES[prf] ?? otherScheme(prf);
  const iterations = countIn(count);
  if (iterations === 0) throw damaged('its count of iterations is not positive');
  if (iv?.tag !== OCTET_STRING || iv.body.length !== BLOCK_BYTES)
    throw damaged(`its IV does not have ${BLOCK_BYTES} bytes`);
  if (cipherText.length === 0 || cipherText.length % BLOCK_BYTES !== 0)
    throw damaged('its ciphertext is not a whole number of blocks');
  return { hash, salt: salt.body, iterations, keyBits, iv: iv.body, cipherText };
}

export function checkIterations(keys: readonly EncryptedKey[]): void {
  const total = keys.reduce((sum, { iterations }) => sum + iterations, 0);
  if (total <= MOST_ITERATIONS) return;
  const count = Number.isSafeInteger(total) ? total : 'more than 2^53';
  throw unsupported(
    `an encrypted key that asks for ${count} iterations of PBKDF2, and the limit is ${MOST_ITERATIONS}`,
  );
}

async function cipherKey(encryption: Encryption, passphrase: Bytes): Promise<CryptoKey> {
  const { hash, salt, iterations, keyBits: length } = encryption;
  const subtle = platformSubtle();
  try {
    return await subtle.deriveKey(
      { name: 'PBKDF2', hash, salt, iterations },
      await subtle.importKey('raw', passphrase, 'PBKDF2', false, ['deriveKey']),
      { name: 'AES-CBC', length },
      false,
      ['encrypt', 'decrypt'],
    );
  } catch (cause) {
    // Chromium has no AES-192, and some hosts limit the count.
    const wanted = `an AES-${length} key by ${iterations} iterations of PBKDF2 with ${hash}`;
    const message = `this runtime's WebCrypto cannot derive ${wanted}: ${reasonOf(cause)}`;
    throw new NttkitError('UNSUPPORTED', message, { cause });
  }
}

export async function decrypt(key: EncryptedKey, passphrase: Bytes): Promise<StoredKey> {
  const aes = await cipherKey(key, passphrase);
  // CBC has no tag, and one wrong passphrase in 256 passes the padding, so the DER decides too.
  const fields = await platformSubtle()
    .decrypt({ name: 'AES-CBC', iv: key.iv }, aes, key.cipherText)
    .then((plain) => membersOf(readElement(new Uint8Array(plain))))
    .catch(() => []);
  if (isPkcs8(fields)) return readPkcs8(fields);
  const hint = [0x0a, 0x0d].includes(passphrase.at(-1) ?? 0)
    ? '. It ends in a line break'
    : passphrase.some((byte) => byte >= 0x80)
      ? '. Text is taken as UTF-8, and Bouncy Castle takes one byte for each character: try its Latin-1 bytes'
      : '';
  throw new NttkitError('REJECTED', `options.passphrase is wrong for this key${hint}`);
}

export async function encrypt(pkcs8: Bytes, passphrase: Bytes): Promise<Bytes> {
  const subtle = platformSubtle();
  const [salt, iv] = [randomBytes(BLOCK_BYTES), randomBytes(BLOCK_BYTES)];
  const encryption = { hash: 'SHA-256', salt, iterations: ITERATIONS, keyBits: 256, iv };
  const aes = await cipherKey(encryption, passphrase);
  const cipherText = new Uint8Array(await subtle.encrypt({ name: 'AES-CBC', iv }, aes, pkcs8));
  const kdfParameters = writeElement(
    SEQUENCE,
    writeElement(OCTET_STRING, salt),
    writeElement(INTEGER, [ITERATIONS >> 16, (ITERATIONS >> 8) & 0xff, ITERATIONS & 0xff]),
    writeIdentifier(HMAC_SHA256, writeElement(NULL)),
  );
  const steps = writeElement(
    SEQUENCE,
    writeIdentifier(PBKDF2, kdfParameters),
    writeIdentifier(AES_256_CBC, writeElement(OCTET_STRING, iv)),
  );
  return writeElement(
    SEQUENCE,
    writeIdentifier(PBES2, steps),
    writeElement(OCTET_STRING, cipherText),
  );
}
