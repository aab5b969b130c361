/** A recipient and an identity for the age-encryption package, which does the rest of the file. */
import type { AgeKey, Identity, Recipient } from './types.js';
import { open, seal } from './stanza.js';
import type { StanzaType } from './stanza.js';
import { NttkitError } from '../../runtime/errors.js';
import type { PreparableKem } from '../../schemes/kem/types.js';
import { looksLikeAge, readAge } from '../../formats/age.js';
import type { AgeKey as Part } from '../../formats/age.js';
import { visible } from '../../formats/text.js';
import { fieldsOf } from '../../runtime/options.js';
import { bytes, isBytes } from '../../runtime/bytes.js';
import { ml_kem768_x25519 as xWing } from '../../schemes/kem/x-wing.js';
import type { Bytes } from '../../runtime/types.js';

export type * from './types.js';

const X_WING = 'MLKEM768-X25519';
const P256 = 'MLKEM768-P256';

const STANZAS = {
  [X_WING]: { name: 'mlkem768x25519', kemId: 0x647a, encBytes: 1120, isTagged: false },
  [P256]: { name: 'mlkem768p256tag', kemId: 0x0050, encBytes: 1153, isTagged: true },
} satisfies Record<string, StanzaType>;

const LENGTHS = {
  [X_WING]: { publicKey: 1216, seed: 32 },
  [P256]: { publicKey: 1249, seed: 32 },
};

const FILE_KEY_BYTES = 16;
const MOST_CHARACTERS = 2 ** 20;

function partsOfText(text: string): Part[] {
  if (text.length > MOST_CHARACTERS) {
    const message = `key must have at most ${MOST_CHARACTERS} characters, got ${text.length}`;
    throw new NttkitError('INVALID_LENGTH', message);
  }
  const file = visible(text);
  if (looksLikeAge(file)) return readAge(file);
  throw new NttkitError(
    'INVALID_KEY',
    'key is not age1pq1… or AGE-SECRET-KEY-PQ-1…: read other forms with importKey from nttkit/keys',
  );
}

/** The parts are copies. `raw` says what bare bytes stand for. */
function partsOf(key: unknown, raw: Part['kind']): Part[] {
  if (typeof key === 'string') return partsOfText(key);
  const part = (name: Part['name'], kind: Part['kind'], value: unknown, what: string): Part => ({
    name,
    kind,
    bytes: new Uint8Array(bytes(value, what, LENGTHS[name][kind])),
  });
  if (isBytes(key)) return [part(X_WING, raw, key, 'key')];
  const fields = fieldsOf(key, 'key', ['algorithm', 'publicKey', 'secretKey', 'seed']);
  const name = fields.algorithm ?? X_WING;
  if (name !== X_WING && name !== P256)
    throw new NttkitError('UNSUPPORTED', `key.algorithm must be ${X_WING} or ${P256}, for age`);
  const parts = (['publicKey', 'secretKey', 'seed'] as const)
    .filter((field) => fields[field] !== undefined)
    .map((field) =>
      part(name, field === 'publicKey' ? field : 'seed', fields[field], `key.${field}`),
    );
  if (parts.length > 0) return parts;
  throw new NttkitError('INVALID_TYPE', 'key must have a publicKey, a secretKey or a seed');
}

const twoKeys = (): NttkitError =>
  new NttkitError('INVALID_KEY', 'key holds two different keys: pass one at a time');

/**
 * Checks that the parts are of one key, prepares that and wipes them. Few files need P-256, so its
 * code is imported by the first that does, and the result is then a promise.
 */
function load<Key>(parts: Part[], prepare: (kem: PreparableKem, publicKey: Bytes) => Key) {
  const [{ name }] = parts as [Part];
  if (parts.some((part) => part.name !== name)) throw twoKeys();
  function check(kem: PreparableKem): [StanzaType, Key, Bytes] {
    try {
      // Seeds are compared by their public keys.
      const [first, ...others] = parts.map((part) =>
        part.kind === 'seed' ? kem.getPublicKey(part.bytes) : part.bytes.slice(),
      ) as [Bytes, ...Bytes[]];
      if (others.some((other) => other.some((byte, i) => byte !== first[i]))) throw twoKeys();
      return [STANZAS[name], prepare(kem, first), first];
    } finally {
      for (const part of parts) part.bytes.fill(0);
    }
  }
  const now = name === X_WING && check(xWing);
  let later: Promise<ReturnType<typeof check>> | undefined;
  return <T>(use: (type: StanzaType, key: Key, publicKey: Bytes) => T): T | Promise<T> => {
    if (now) return use(...now);
    later ??= import('../../algorithms/lazy-p256.js').then(({ ml_kem768_p256 }) =>
      check(ml_kem768_p256),
    );
    return later.then((loaded) => use(...loaded));
  };
}

/** For `Encrypter.addRecipient`. A private key stands for its public key. */
export function recipient(key: AgeKey): Recipient {
  const withKey = load(partsOf(key, 'publicKey'), (kem, publicKey) => kem.prepare(publicKey));
  return Object.freeze<Recipient>({
    wrapFileKey: (fileKey) =>
      withKey((type, prepared) => [
        seal(type, prepared, bytes(fileKey, 'fileKey', FILE_KEY_BYTES)),
      ]),
  });
}

/** For `Decrypter.addIdentity`. */
export function identity(key: AgeKey): Identity {
  const parts = partsOf(key, 'seed');
  const seed = parts.find(({ kind }) => kind === 'seed');
  if (!seed) throw new NttkitError('INVALID_KEY', 'key is a public key, so it cannot decrypt');
  const withKey = load(parts, (kem) => kem.prepareSecret(seed.bytes));
  return Object.freeze<Identity>({
    unwrapFileKey: (stanzas) =>
      withKey((type, prepared, publicKey) => open(type, publicKey, prepared, stanzas)),
    clean() {
      // A key that failed its check has nothing left to wipe.
      Promise.resolve(withKey((_, prepared) => prepared.clean())).catch(() => {});
    },
  });
}
