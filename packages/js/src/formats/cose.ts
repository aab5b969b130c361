/** COSE keys of the type AKP (RFC 9052 and RFC 9964), with as much of CBOR as those use. */
import { NttkitError } from '../runtime/errors.js';
import type { Bytes } from '../runtime/types.js';
import { ALGORITHMS, isRawSize, storedPart } from './algorithms.js';
import type { Algorithm, StoredKey } from './algorithms.js';
import { utf8 } from './platform.js';
import { invalid, irregular, otherKey, unsupported } from './refusals.js';

const [UNSIGNED, NEGATIVE, BYTES, TEXT, ARRAY, MAP] = [0, 1, 2, 3, 4, 5];
const [KTY, KID, ALG, KEY_OPS, PUB, PRIV] = [1, 2, 3, 4, -1, -2];
const [AKP, SIGN, VERIFY] = [7, 1, 2];
const OTHER_TYPES = ['', 'an OKP key', 'an EC key', 'an RSA key', 'a symmetric key'];

type Item = number | Bytes | string | Item[] | undefined;

/** A map of integers, strings and flat arrays. `end` lies past the bytes if they are not one. */
function readMap(bytes: Bytes): { members: [Item, Item][]; end: number } {
  let at = 0;
  function item(depth: number): Item {
    const head = bytes[at++] ?? 0xff;
    const [major, short] = [head >> 5, head & 31];
    const size = short < 24 ? 0 : 2 ** (short - 24);
    const value = size ? bytes.subarray(at, (at += size)).reduce((n, b) => 256 * n + b, 0) : short;
    if (size <= 4 && major <= NEGATIVE) return major === UNSIGNED ? value : -1 - value;
    if (size <= 4 && major <= TEXT) {
      const body = bytes.subarray(at, (at += value));
      return major === BYTES ? body : body.subarray(0, 64).join();
    }
    if (size === 0 && major === [MAP, ARRAY][depth])
      return Array.from({ length: major === MAP ? 2 * value : value }, () => item(depth + 1));
    at = Infinity;
    return undefined;
  }
  const flat = item(0) as Item[];
  return { members: flat.flatMap((label, i) => (i % 2 ? [] : [[label, flat[i + 1]]])), end: at };
}

/** Gives nothing unless the bytes start like a COSE key, with a map and one of its labels. */
export function readCose(bytes: Bytes, endsAt: (end: number) => boolean): StoredKey | undefined {
  const [head = 0, label = 0] = bytes;
  if (head < 0xa1 || head > 0xb7 || ![1, 2, 3, 4, 0x20, 0x21].includes(label)) return undefined;
  const { members, end } = readMap(bytes);
  if (!endsAt(end)) {
    if (isRawSize(bytes.length)) return undefined;
    throw invalid('starts like a COSE key, but is truncated, damaged or followed by more');
  }
  const map = new Map(members);
  if (map.size < members.length) throw irregular('its COSE key has a label twice');
  const type = map.get(KTY);
  if (type !== AKP) throw otherKey(OTHER_TYPES[Number(type)] || undefined);
  const algorithm = ALGORITHMS.find(({ cose }) => cose !== undefined && cose === map.get(ALG));
  if (!algorithm) throw unsupported('a COSE key whose algorithm is none of those of ML-DSA');

  const allowed = map.get(KEY_OPS) ?? [SIGN];
  const fitting = map.has(PRIV) ? [SIGN] : [SIGN, VERIFY];
  if (!Array.isArray(allowed) || !fitting.some((operation) => allowed.includes(operation)))
    throw invalid('is a COSE key whose key_ops allows nothing that the key does');
  const parts = (map.has(PRIV) ? [PUB, PRIV] : [PUB]).map((at) => {
    const found = map.get(at);
    if (!(found instanceof Uint8Array)) throw irregular(`its COSE key has no bytes at ${at}`);
    return storedPart(algorithm, at === PUB ? 'publicKey' : 'seed', found);
  });
  return { algorithm, parts };
}

function header(major: number, value: number): number[] {
  if (value < 24) return [32 * major + value];
  const shifts = value < 2 ** 8 ? [0] : value < 2 ** 16 ? [8, 0] : [24, 16, 8, 0];
  return [32 * major + 24 + Math.log2(shifts.length), ...shifts.map((shift) => value >>> shift)];
}

function encode(item: number | Bytes): number[] {
  if (typeof item !== 'number') return [...header(BYTES, item.length), ...item];
  return item < 0 ? header(NEGATIVE, -1 - item) : header(UNSIGNED, item);
}

/** In CBOR's deterministic order. */
export function writeCose(
  algorithm: Algorithm,
  publicKey: Bytes,
  seed?: Bytes,
  kid?: string,
): Bytes {
  if (algorithm.cose === undefined)
    throw new NttkitError('UNSUPPORTED', `${algorithm.name} has no number in COSE`);
  const items = [
    [KTY, AKP],
    kid === undefined ? [] : [KID, utf8(kid)],
    [ALG, algorithm.cose],
    [PUB, publicKey],
    seed ? [PRIV, seed] : [],
  ].flat();
  return Uint8Array.from([...header(MAP, items.length / 2), ...items.flatMap(encode)]);
}
