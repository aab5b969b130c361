/** What PKCS#8's privateKey field holds: the forms of RFC 9935 and RFC 9881, and earlier layouts. */
import type { Bytes } from '../runtime/types.js';
import { storedPart } from './algorithms.js';
import type { Algorithm, Part, StoredKey } from './algorithms.js';
import { OCTET_STRING, SEQUENCE, isOneElement, membersOf, readElement } from './der.js';
import { writeElement } from './der.js';
import type { Element } from './der.js';
import { damaged } from './refusals.js';

const SEED_FORM = 0x80;
const EXPLICIT_SEED = 0xa0;
/** An octet string, under its own tag or as [0] or [1]. */
const STRINGS = [OCTET_STRING, SEED_FORM, 0x81];

/** What was written end to end. No two have one length, and none has that of a tagged form. */
const RUNS: Part['kind'][][] = [
  ['seed'],
  ['expanded'],
  ['expanded', 'publicKey'],
  ['seed', 'expanded'],
];

function partsByLength({ lengths }: Algorithm, bytes: Bytes): Part[] | undefined {
  const sizeOf = (kind: Part['kind']): number => lengths[kind] ?? NaN;
  const run = RUNS.find((kinds) => kinds.reduce((n, kind) => n + sizeOf(kind), 0) === bytes.length);
  let at = 0;
  return run?.map((kind) => ({ kind, bytes: bytes.subarray(at, (at += sizeOf(kind))) }));
}

function partsOfString(algorithm: Algorithm, element: Element): Part[] | undefined {
  const { tag, body } = element.tag === EXPLICIT_SEED ? readElement(element.body) : element;
  if (!STRINGS.includes(tag)) return undefined;
  const kind = tag === SEED_FORM || !algorithm.lengths.expanded ? 'seed' : 'expanded';
  return partsByLength(algorithm, body) ?? [storedPart(algorithm, kind, body)];
}

/** A composite's ECPrivateKey may carry its point in field [1], which the draft's form leaves out. */
function withoutPoint({ lengths: { expanded = 0 } }: Algorithm, bytes: Bytes): Bytes {
  const [seed, half] = [bytes.subarray(0, 32), bytes.subarray(32)];
  if (bytes.length <= expanded || half[0] !== SEQUENCE || !isOneElement(half)) return bytes;
  const kept = membersOf(readElement(half)).filter(({ tag }) => tag !== 0xa1);
  const fields = kept.map(({ tag, body }) => writeElement(tag, body));
  return Uint8Array.from([...seed, ...writeElement(SEQUENCE, ...fields)]);
}

/** The tags and the parts of the forms seed, expandedKey and both. */
const STANDARD = ['128 seed', '4 expanded', '48,4,4 seed,expanded'];

export function readPrivateKey(algorithm: Algorithm, bytes: Bytes): StoredKey {
  if (algorithm.pkcs8 === 'expanded')
    return {
      algorithm,
      parts: [storedPart(algorithm, 'expanded', withoutPoint(algorithm, bytes))],
    };
  const isTagged = algorithm.pkcs8 === 'choice';
  const bare = partsByLength(algorithm, bytes);
  if (bare) return { algorithm, parts: bare, isIrregular: isTagged };
  if (!isTagged && !isOneElement(bytes)) storedPart(algorithm, 'seed', bytes);

  const form = readElement(bytes);
  const members = membersOf(form);
  const pieces = (members.length > 0 ? members : [form]).map((one) =>
    partsOfString(algorithm, one),
  );
  if (pieces.length > 2 || pieces.includes(undefined))
    throw damaged('its private key is in none of the forms seed, expanded and both');
  const parts = pieces.flat() as Part[];
  const layout = `${[form, ...members].map(({ tag }) => tag)} ${parts.map(({ kind }) => kind)}`;
  return { algorithm, parts, isIrregular: !isTagged || !STANDARD.includes(layout) };
}

/** `parts` are the seed, the expanded key, or both in that order. */
export function writePrivateKey(algorithm: Algorithm, parts: readonly Part[]): Bytes {
  if (parts.length > 1)
    return writeElement(SEQUENCE, ...parts.map(({ bytes }) => writeElement(OCTET_STRING, bytes)));
  const [{ kind, bytes }] = parts as [Part];
  if (algorithm.pkcs8 !== 'choice') return bytes;
  return writeElement(kind === 'seed' ? SEED_FORM : OCTET_STRING, bytes);
}
