/** PEM (RFC 7468): written strictly, and read as it comes out of editors, YAML and env files. */
import type { Bytes } from '../types.js';
import type { StoredKey } from './algorithms.js';
import { fromBase64, toBase64 } from './base64.js';
import { readDer } from './pkcs.js';
import { certificate, damaged, encrypted, invalid, otherKey, truncated } from './refusals.js';

interface Block {
  readonly label: string;
  readonly body: string;
}

// A label may be folded over two lines. Every repeat is bounded, so the search takes linear time.
const BOUNDARY = /-----(BEGIN|END)\b(?:\s([A-Z\d\s.]{1,100})-----)?/g;

/** The kinds of key that have a label of their own. */
const OTHER_KEYS: Record<string, string> = {
  RSA: 'an RSA key',
  DSA: 'a DSA key',
  EC: 'an EC key',
  OPENSSH: 'an OpenSSH key',
  PGP: 'a PGP key',
};

export const looksLikePem = (text: string): boolean => text.search(BOUNDARY) >= 0;

/** Drops white space, quotes and escaped line ends, and undoes the escapes of JSON writers. */
export const unwrap = (text: string): string =>
  text.replace(/\\+(?:u00([\da-fA-F]{2})|[nrt])?|[\s"'`]+/g, (_, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)).trim() : '',
  );

function blocksOf(text: string): Block[] {
  const blocks = [];
  let open: { label: string; start: number } | undefined;
  for (const { 0: whole, 1: side, 2: words, index } of text.matchAll(BOUNDARY)) {
    if (!words) throw truncated(`a PEM block has no complete ${side} line`);
    const label = words.trim().replace(/\s+/g, ' ');
    if (side === 'BEGIN') {
      if (open) break;
      open = { label, start: index + whole.length };
    } else {
      if (!open) throw truncated('a PEM block has no BEGIN line');
      if (label !== open.label) throw damaged('the BEGIN and END lines of a PEM block differ');
      blocks.push({ label, body: text.slice(open.start, index) });
      open = undefined;
    }
  }
  if (open) throw truncated('a PEM block has no END line');
  return blocks;
}

function readBlock({ label, body }: Block): StoredKey {
  if (label.startsWith('ENCRYPTED ') || body.includes('4,ENCRYPTED')) throw encrypted();
  if (label !== 'PUBLIC KEY' && label !== 'PRIVATE KEY')
    throw otherKey(OTHER_KEYS[label.split(' ')[0] ?? '']);

  const base64 = unwrap(body);
  if (!/^[A-Za-z\d+/=]*$/.test(base64))
    throw damaged('a PEM block has a character that is not base64');
  const der = fromBase64(base64);
  if (!der)
    throw invalid('is truncated or damaged: the base64 of a PEM block does not come out even');
  const key = readDer(der);
  // A private key under a public label is on its way to being published.
  const holds = key.parts[0]?.kind === 'publicKey' ? 'PUBLIC KEY' : 'PRIVATE KEY';
  if (holds !== label) throw invalid(`has a ${holds.toLowerCase()} in a block labelled ${label}`);
  return key;
}

/** Certificates and parameters beside a key are passed over. Keys that cannot be used are not. */
export function readPem(text: string): StoredKey[] {
  const blocks = blocksOf(text);
  const keys = blocks.filter(({ label }) => label.includes(' KEY'));
  if (keys.length > 0) return keys.map(readBlock);
  if (blocks.some(({ label }) => label.includes('CERTIFICATE'))) throw certificate();
  throw invalid('has no PEM block labelled PUBLIC KEY or PRIVATE KEY');
}

export function writePem(part: 'public' | 'private', der: Bytes): string {
  const label = `${part.toUpperCase()} KEY`;
  const lines = toBase64(der).replace(/.{1,64}/g, '$&\n');
  return `-----BEGIN ${label}-----\n${lines}-----END ${label}-----\n`;
}
