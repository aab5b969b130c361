/** Turns whatever stands for an age key into one that can be used for many files. */
import { ml_kem768_p256, ml_kem768_x25519 } from '../../algorithms/table.js';
import { looksLikeAge, readAge } from '../../formats/age.js';
import type { Algorithm, Part, StoredKey } from '../../formats/algorithms.js';
import { platformSubtle } from '../../formats/platform.js';
import { heldBy } from '../../formats/stand-in.js';
import { activeText } from '../../formats/text.js';
import { bytes, isBytes } from '../../runtime/bytes.js';
import { NttkitError } from '../../runtime/errors.js';
import { fieldsOf } from '../../runtime/options.js';
import type { Bytes } from '../../runtime/types.js';
import type { PreparableKem } from '../../schemes/kem/types.js';
import { ml_kem768_x25519 as xWing } from '../../schemes/kem/x-wing.js';
import { isCryptoKey, isPrepared } from '../kem-key.js';
import type { Choice, KemName, Later } from '../kem-key.js';

const ALGORITHMS = [ml_kem768_x25519, ml_kem768_p256];

export interface Loaded<Side> {
  readonly side: Side;
  /** Only a tag needs it, and a secret key that is prepared or real does not show it. */
  readonly publicKey: Bytes | undefined;
  clean?(): void;
}

export interface AgeKeySource<Side> {
  readonly algorithm: KemName;
  load(): Later<Loaded<Side>>;
}

function algorithmNamed(name: unknown): Algorithm {
  const found = ALGORITHMS.find((known) => known.name === name);
  if (found) return found;
  const names = ALGORITHMS.map((known) => known.name).join(' or ');
  throw new NttkitError('UNSUPPORTED', `key.algorithm must be ${names}, for age`);
}

/** The parts are copies. `raw` says what bare bytes stand for. */
function keysIn(key: unknown, raw: Part['kind']): StoredKey[] {
  if (typeof key === 'string') {
    const text = activeText(key, 'key');
    if (looksLikeAge(text)) return readAge(text, ALGORITHMS);
    const problem = looksLikeAge(key)
      ? 'key has an age key only in a comment'
      : 'key is not age1pq1… or AGE-SECRET-KEY-PQ-1…: read other forms with importKey from nttkit/keys';
    throw new NttkitError('INVALID_KEY', problem);
  }
  const fields = isBytes(key)
    ? {}
    : fieldsOf(key, 'key', ['algorithm', 'publicKey', 'secretKey', 'seed']);
  const { algorithm: name = xWing.algorithm, ...members }: Record<string, unknown> = fields;
  const algorithm = algorithmNamed(name);
  const part = (kind: Part['kind'], value: unknown, what: string): Part => ({
    kind,
    bytes: new Uint8Array(bytes(value, what, algorithm.lengths[kind] as number)),
  });
  if (isBytes(key)) return [{ algorithm, parts: [part(raw, key, 'key')] }];
  const parts = Object.entries(members).flatMap(([member, value]) =>
    value === undefined
      ? []
      : [part(member === 'publicKey' ? member : 'seed', value, `key.${member}`)],
  );
  if (parts.length > 0) return [{ algorithm, parts }];
  throw new NttkitError('INVALID_TYPE', 'key must have a publicKey, a secretKey or a seed');
}

const twoKeys = (): NttkitError =>
  new NttkitError('INVALID_KEY', 'key holds two different keys: pass one at a time');

/** Checks that the parts are of one key, prepares that and wipes them. */
function prepareParts(kem: PreparableKem, parts: Part[], needs: Part['kind']) {
  try {
    const given = parts.find(({ kind }) => kind === 'publicKey')?.bytes;
    // Seeds are compared by their public keys. One of zeros passes only beside its own.
    const [publicKey, ...others] = parts.map(({ kind, bytes: seed }) =>
      kind === 'seed'
        ? kem.getPublicKey({ algorithm: kem.algorithm, publicKey: given, seed })
        : seed.slice(),
    ) as [Bytes, ...Bytes[]];
    if (others.some((other) => other.some((byte, i) => byte !== publicKey[i]))) throw twoKeys();
    const seed = parts.find(({ kind }) => kind === 'seed')?.bytes as Bytes;
    return {
      publicKey,
      prepared: needs === 'seed' ? kem.prepareSecret(seed) : kem.prepare(publicKey),
    };
  } finally {
    for (const part of parts) part.bytes.fill(0);
  }
}

async function publicKeyOf(key: CryptoKey): Promise<Bytes | undefined> {
  if (key.type !== 'public') return undefined;
  return new Uint8Array(await platformSubtle().exportKey('raw-public' as 'raw', key));
}

/** Few files need P-256, so its code is imported by the first that does. Any other key is checked now. */
export function sourceOf<Side>(
  key: unknown,
  needs: 'publicKey' | 'seed',
  sideOf: (key: unknown, name: string, choice: Choice) => Side,
): AgeKeySource<Side> {
  const choice = { usual: xWing };
  const withKem = (name: string, use: (kem: PreparableKem) => Later<Loaded<Side>>) => {
    const algorithm = name as KemName;
    let loaded = name === xWing.algorithm ? use(xWing) : undefined;
    const load = (): Later<Loaded<Side>> =>
      (loaded ??= import('../../algorithms/lazy-p256.js').then((lazy) => use(lazy.ml_kem768_p256)));
    return { algorithm, load };
  };

  const isOwnKind = isPrepared(key) && 'encapsulate' in key === (needs === 'publicKey');
  if (isCryptoKey(key) || isOwnKind) {
    const { algorithm, publicKey } =
      heldBy(key) ?? (key as { algorithm: unknown; publicKey?: Bytes });
    const { name } = algorithmNamed(
      typeof algorithm === 'object' ? Object(algorithm).name : algorithm,
    );
    const [side, copy] = [sideOf(key, 'key', choice), publicKey?.slice()];
    return withKem(name, (kem) =>
      copy || isOwnKind || kem === xWing
        ? { side, publicKey: copy }
        : publicKeyOf(key as CryptoKey).then((exported) => ({ side, publicKey: exported })),
    );
  }

  const keys = keysIn(key, needs);
  const [{ algorithm }] = keys as [StoredKey];
  if (keys.some((other) => other.algorithm !== algorithm)) throw twoKeys();
  const parts = keys.flatMap((each) => each.parts);
  if (needs === 'seed' && !parts.some(({ kind }) => kind === 'seed'))
    throw new NttkitError('INVALID_KEY', 'key is a public key, so it cannot decrypt');
  return withKem(algorithm.name, (kem) => {
    const { publicKey, prepared } = prepareParts(kem, parts, needs);
    return { side: sideOf(prepared, 'key', choice), publicKey, clean: prepared.clean };
  });
}
