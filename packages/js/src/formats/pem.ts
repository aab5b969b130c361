/** PEM (RFC 7468): written strictly, and read as it comes out of editors, YAML and env files. */
import type { Bytes } from '../runtime/types.js';
import { isRawSize } from './algorithms.js';
import type { StoredKey } from './algorithms.js';
import { fromBase64, toBase64 } from './base64.js';
import { readCertificates } from './certificate.js';
import { SEQUENCE, extentOf, isOneElement, membersOf, readElement } from './der.js';
import { notPbes2 } from './encrypted.js';
import type { EncryptedKey } from './encrypted.js';
import { neighbourNamed } from './neighbours.js';
import { checkCount, damaged, invalid, otherKey, truncated, unsupported } from './refusals.js';
import { readDer } from './structures.js';
import { unwrap } from './text.js';

interface Boundary {
  readonly side: string;
  /** An incomplete line has none. */
  readonly label: string | undefined;
  readonly start: number;
  readonly end: number;
}

interface Block {
  readonly label: string;
  readonly endLabel: string;
  readonly body: string;
}

// A label may be folded over two lines. Every repeat is bounded, so the search takes linear time.
const BOUNDARY = /-----(BEGIN|END)\b(?:\s((?:[\w\s./+#]|-(?!-)){1,100})-----(?!BEGIN|END))?/g;

/** Far more than the keys, a chain and the remarks about them need. */
const MOST_BOUNDARIES = 1000;

export const looksLikePem = (text: string): boolean => text.search(BOUNDARY) >= 0;

function boundariesOf(text: string): Boundary[] {
  const boundaries = [];
  for (const { 0: whole, 1: side = '', 2: words, index: start } of text.matchAll(BOUNDARY)) {
    const label = words?.trim().replace(/\s+/g, ' ').toUpperCase();
    boundaries.push({ side, label, start, end: start + whole.length });
    if (boundaries.length > MOST_BOUNDARIES)
      throw invalid(`has more than ${MOST_BOUNDARIES} BEGIN and END lines`);
  }
  return boundaries;
}

/** A sequence's tag and length, in base64. */
const opensSequence = (text: string): boolean =>
  /^M[A-I][A-Za-z\d+/]{10}/.test(unwrap(text.slice(0, 200)));

const LONG_RUN = /[A-Za-z\d+/]{40}/;

/** Whether a boundary with no partner is what is left of a block, and not a remark about one. */
function isRemnant(text: string, { side, start, end }: Boundary, isLast: boolean): boolean {
  const before = text.slice(Math.max(start - 100, 0), start);
  if (side === 'END') return LONG_RUN.test(before) && /[\w+/=](\s*[\r\n]\s*|\\+n)?$/.test(before);
  return opensSequence(text.slice(end, end + 200)) || (isLast && /[\r\n-]\s*$/.test(before));
}

/** The whole blocks, and what is wrong with the first that is not whole. */
function scan(text: string): { blocks: Block[]; problem: string | undefined } {
  const boundaries = boundariesOf(text);
  const [blocks, strays]: [Block[], Boundary[]] = [[], []];
  for (let i = 0; i < boundaries.length; i++) {
    const [first, next] = [boundaries[i] as Boundary, boundaries[i + 1]];
    if (first.side === 'BEGIN' && first.label && next?.side === 'END' && next.label) {
      const body = text.slice(first.end, next.start);
      blocks.push({ label: first.label, endLabel: next.label, body });
      i++;
    } else strays.push(first);
  }
  const filled = blocks.filter(({ body }) => opensSequence(body) || LONG_RUN.test(body));
  const remnants = strays.filter(
    (stray) => blocks.length === 0 || isRemnant(text, stray, stray === boundaries.at(-1)),
  );
  const remnant = remnants.find(({ label }) => !label) ?? remnants[0];
  const partner = remnant?.side === 'BEGIN' ? 'END' : 'BEGIN';
  return {
    blocks: filled.length > 0 ? filled : blocks,
    problem: remnant && (remnant.label ? partner : `complete ${remnant.side}`),
  };
}

function blocksOf(text: string): Block[] {
  const { blocks, problem } = scan(text);
  if (problem) throw truncated(`a PEM block has no ${problem} line`);
  if (blocks.some(({ label, endLabel }) => label !== endLabel))
    throw invalid('has a PEM block whose BEGIN and END lines differ');
  return blocks;
}

function decode({ body }: Block): Bytes {
  const base64 = unwrap(body);
  if (/[^A-Za-z\d+/=]/.test(base64))
    throw damaged('a PEM block has a character that is not base64');
  const der = fromBase64(base64);
  if (der) return der;
  throw invalid('is truncated or damaged: the base64 of a PEM block does not come out even');
}

function readKey(block: Block): StoredKey | EncryptedKey {
  const { label, body } = block;
  if (body.includes('4,ENCRYPTED')) throw notPbes2("OpenSSL's traditional headers");
  const [, prefix, part] = /^(.*?) ?(PUBLIC|PRIVATE) KEY$/.exec(label) ?? [];
  // The OID decides among the composites, some of which we have.
  const neighbour = /^ML-?DSA/.test(label) ? undefined : neighbourNamed(label);
  if (neighbour || !part) throw otherKey(neighbour);

  const der = decode(block);
  const isSequence = der[0] === SEQUENCE;
  if (!(isSequence && isOneElement(der))) {
    if (isRawSize(der.length) && !isSequence)
      throw invalid('has a raw key in a PEM block: decode its base64, and give that to the scheme');
    if (prefix && !isSequence) throw otherKey();
  }
  const key = readDer(der);
  // A private key under a public label is on its way to being published.
  const holds = 'parts' in key && key.parts[0]?.kind === 'publicKey' ? 'PUBLIC' : 'PRIVATE';
  if (holds === part) return key;
  throw invalid(`has a ${holds.toLowerCase()} key in a block labelled ${part} KEY`);
}

/** Certificates and parameters beside a key are passed over. Keys that cannot be used are not. */
export function readPem(text: string): (StoredKey | EncryptedKey)[] {
  const blocks = blocksOf(text);
  const labelled = (pattern: RegExp): Block[] => blocks.filter(({ label }) => pattern.test(label));
  const keys = labelled(/ KEY/);
  checkCount(keys.length);
  if (keys.length > 0) return keys.map(readKey);

  const certificates = labelled(/CERTIFICATE$/);
  const signed = certificates.length > 0 ? certificates : labelled(/CERTIFICATE|CRL/);
  // OpenSSL's TRUSTED CERTIFICATE has more after the certificate.
  const ders = signed.map(decode).map((der) => der.subarray(0, extentOf(der).end));
  if (ders.length > 0) return readCertificates(ders.map((der) => membersOf(readElement(der))));
  if (labelled(/^AGE /).length > 0) throw unsupported('a file that age encrypted, not a key');
  throw invalid('has no PEM block labelled PUBLIC KEY, PRIVATE KEY or CERTIFICATE');
}

export function writePem(label: string, der: Bytes): string {
  const lines = toBase64(der).replace(/.{1,64}/g, '$&\n');
  return `-----BEGIN ${label}-----\n${lines}-----END ${label}-----\n`;
}
