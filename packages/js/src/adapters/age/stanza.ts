/** age's post-quantum stanzas: the file key, sealed by HPKE (RFC 9180) in its base mode. */
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { expand, extract } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes } from '@noble/hashes/utils.js';
import type { Stanza } from './types.js';
import { NttkitError } from '../../runtime/errors.js';
import type { PreparedPublicKey, PreparedSecretKey } from '../../schemes/kem/types.js';
import { fromBase64, toBase64 } from '../../formats/base64.js';
import { utf8 } from '../../formats/platform.js';
import type { Bytes } from '../../runtime/types.js';

export interface StanzaType {
  readonly name: string;
  readonly kemId: number;
  readonly encBytes: number;
  /** Whether a short hash of the recipient comes before `enc`, for keys that are slow to try. */
  readonly isTagged: boolean;
}

const TAG_BYTES = 4;
const BODY_BYTES = 32;
const P256_POINT_BYTES = 65;

const u16 = (value: number): Uint8Array => Uint8Array.of(value >> 8, value & 0xff);
const infoOf = ({ name }: StanzaType): Uint8Array => utf8(`age-encryption.org/${name}`);

/** The key schedule with HKDF-SHA256 and ChaCha20-Poly1305. It wipes the secret and the keys. */
function withCipher<T>(
  type: StanzaType,
  sharedSecret: Bytes,
  use: (cipher: ReturnType<typeof chacha20poly1305>) => T,
): T {
  const suite = concatBytes(utf8('HPKE-v1HPKE'), u16(type.kemId), u16(1), u16(3));
  const labelled = (label: string, ...data: Uint8Array[]) =>
    concatBytes(suite, utf8(label), ...data);
  const context = concatBytes(
    Uint8Array.of(0),
    extract(sha256, labelled('psk_id_hash')),
    extract(sha256, labelled('info_hash', infoOf(type))),
  );
  const secret = extract(sha256, labelled('secret'), sharedSecret);
  const derive = (label: string, length: number) =>
    expand(sha256, secret, concatBytes(u16(length), labelled(label, context)), length);
  const key = derive('key', 32);
  try {
    return use(chacha20poly1305(key, derive('base_nonce', 12)));
  } finally {
    for (const spent of [sharedSecret, secret, key]) spent.fill(0);
  }
}

const encode = (bytes: Uint8Array): string => toBase64(bytes).replaceAll('=', '');

function tagOf(type: StanzaType, enc: Bytes, publicKey: Bytes): string {
  const point = sha256(publicKey.subarray(-P256_POINT_BYTES)).subarray(0, TAG_BYTES);
  return encode(extract(sha256, concatBytes(enc, point), infoOf(type)).subarray(0, TAG_BYTES));
}

export function seal(type: StanzaType, key: PreparedPublicKey, fileKey: Uint8Array): Stanza {
  const { cipherText: enc, sharedSecret } = key.encapsulate();
  return {
    args: [type.name, ...(type.isTagged ? [tagOf(type, enc, key.publicKey)] : []), encode(enc)],
    body: withCipher(type, sharedSecret, (cipher) => cipher.encrypt(fileKey)),
  };
}

/** Gives `enc`, once the whole stanza is known to be well formed. */
function read(type: StanzaType, { args, body }: Stanza): Bytes {
  const malformed = (problem: string): never => {
    throw new NttkitError('INVALID_MESSAGE', `the file's ${type.name} stanza must have ${problem}`);
  };
  const sizes = [...(type.isTagged ? [TAG_BYTES] : []), type.encBytes];
  if (args.length !== 1 + sizes.length)
    malformed(`${1 + sizes.length} arguments, got ${args.length}`);
  if (body.length !== BODY_BYTES) malformed(`a body of ${BODY_BYTES} bytes, got ${body.length}`);
  const values = sizes.map((size, i) => {
    const bytes = fromBase64(args[1 + i] ?? '');
    if (bytes?.length === size && encode(bytes) === args[1 + i]) return bytes;
    return malformed(`an argument of ${size} bytes, in canonical base64`);
  });
  return values.at(-1) as Bytes;
}

/** Gives null where no stanza is for this key. */
export function open(
  type: StanzaType,
  publicKey: Bytes,
  secretKey: PreparedSecretKey,
  stanzas: readonly Stanza[],
): Uint8Array | null {
  for (const stanza of stanzas) {
    if (stanza.args[0] !== type.name) continue;
    const enc = read(type, stanza);
    if (type.isTagged && stanza.args[1] !== tagOf(type, enc, publicKey)) continue;
    const fileKey = withCipher(type, secretKey.decapsulate(enc), (cipher) => {
      try {
        return cipher.decrypt(stanza.body);
      } catch {
        return null;
      }
    });
    if (fileKey) return fileKey;
  }
  return null;
}
