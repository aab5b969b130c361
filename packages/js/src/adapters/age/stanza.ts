/** age's post-quantum stanzas: the file key, sealed by HPKE (RFC 9180) in its base mode. */
import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { HPKE_KEMS } from '../../algorithms/hpke-kems.js';
import { fromBase64, toBase64 } from '../../formats/base64.js';
import { utf8 } from '../../formats/platform.js';
import { NttkitError } from '../../runtime/errors.js';
import type { Bytes } from '../../runtime/types.js';
import type { Encapsulation } from '../../schemes/kem/types.js';
import type { KemName } from '../kem-key.js';
import { CHACHA20_POLY1305, extract, keySchedule, sha256 } from '../key-schedule.js';
import type { Stanza } from './types.js';

interface StanzaType {
  readonly name: string;
  readonly kem: KemName;
  /** What a short tag covers of the recipient. It lets a device that is slow to ask know its stanza. */
  readonly hashOf?: (publicKey: Bytes) => Bytes;
}

const TAG_BYTES = 4;
const BODY_BYTES = 32;
const P256_POINT_BYTES = 65;

/** A KEM's first type is the one that is written. */
const TYPES: StanzaType[] = [
  { name: 'mlkem768x25519', kem: 'MLKEM768-X25519' },
  { name: 'mlkem768p256tagv2', kem: 'MLKEM768-P256', hashOf: (key) => sha256(key)[0] },
  // This covers so little that anyone can try every value, and link the files of one recipient.
  {
    name: 'mlkem768p256tag',
    kem: 'MLKEM768-P256',
    hashOf: (key) => sha256(key.subarray(-P256_POINT_BYTES))[0].subarray(0, TAG_BYTES),
  },
];

const infoOf = ({ name }: StanzaType): Uint8Array => utf8(`age-encryption.org/${name}`);
const encode = (bytes: Uint8Array): string => toBase64(bytes).replaceAll('=', '');

function withCipher<T>(
  type: StanzaType,
  sharedSecret: Bytes,
  use: (cipher: ReturnType<typeof chacha20poly1305>) => T,
): T {
  const [key, nonce] = keySchedule(type.kem, CHACHA20_POLY1305, sharedSecret, infoOf(type));
  try {
    return use(chacha20poly1305(key, nonce));
  } finally {
    key.fill(0);
  }
}

function tagsOf(type: StanzaType, enc: Bytes, publicKey: Bytes | undefined): string[] {
  if (!type.hashOf || !publicKey) return [];
  const [tag] = extract(infoOf(type), Uint8Array.of(...enc, ...type.hashOf(publicKey)));
  return [encode(tag.subarray(0, TAG_BYTES))];
}

export function wrap(
  kem: KemName,
  { cipherText: enc, sharedSecret }: Encapsulation,
  publicKey: Bytes | undefined,
  fileKey: Uint8Array,
): Stanza {
  const type = TYPES.find((known) => known.kem === kem) as StanzaType;
  return {
    args: [type.name, ...tagsOf(type, enc, publicKey), encode(enc)],
    body: withCipher(type, sharedSecret, (cipher) => cipher.encrypt(fileKey)),
  };
}

/** A stanza that may be for our key. It shares no memory with the file. */
export interface Candidate {
  readonly enc: Bytes;
  /** Without the key, it may be anyone's. */
  isFor(publicKey: Bytes | undefined): boolean;
  /** Gives null where it was for someone else after all. */
  unwrap(sharedSecret: Bytes): Uint8Array | null;
}

function read(type: StanzaType, { args, body }: Stanza): Candidate {
  const malformed = (problem: string): never => {
    throw new NttkitError('INVALID_MESSAGE', `the file's ${type.name} stanza must have ${problem}`);
  };
  const sizes = [...(type.hashOf ? [TAG_BYTES] : []), HPKE_KEMS[type.kem].enc];
  if (args.length !== 1 + sizes.length)
    malformed(`${1 + sizes.length} arguments, got ${args.length}`);
  if (body.length !== BODY_BYTES) malformed(`a body of ${BODY_BYTES} bytes, got ${body.length}`);
  const values = sizes.map((size, i) => {
    const bytes = fromBase64(args[1 + i] ?? '');
    if (bytes?.length === size && encode(bytes) === args[1 + i]) return bytes;
    return malformed(`an argument of ${size} bytes, in canonical base64`);
  });
  const [enc, tag, sealed] = [values.at(-1) as Bytes, args[1], new Uint8Array(body)];
  return {
    enc,
    isFor: (publicKey) => tagsOf(type, enc, publicKey).every((ours) => ours === tag),
    unwrap: (sharedSecret) =>
      withCipher(type, sharedSecret, (cipher) => {
        try {
          return cipher.decrypt(sealed);
        } catch {
          return null;
        }
      }),
  };
}

export const candidatesIn = (stanzas: readonly Stanza[], kem: KemName): Candidate[] =>
  stanzas.flatMap((stanza) => {
    const type = TYPES.find((known) => known.kem === kem && known.name === stanza.args[0]);
    return type ? [read(type, stanza)] : [];
  });
