/** As much of DER (X.690) as key files use. A reader looks at tags and lengths, never at contents. */
import type { Bytes } from '../runtime/types.js';
import { damaged, invalid, irregular, truncated } from './refusals.js';

export const INTEGER = 0x02;
export const BIT_STRING = 0x03;
export const OCTET_STRING = 0x04;
export const NULL = 0x05;
export const OID = 0x06;
export const SEQUENCE = 0x30;

export interface Element {
  readonly tag: number;
  readonly body: Bytes;
}

/** No structure of a key has more. */
const MOST_ELEMENTS = 16;

/** Where the first element's body lies, by its header. It may claim more than there is. */
export function extentOf(der: Uint8Array): { start: number; end: number } {
  const first = der[1] ?? 0;
  if (first < 0x80) return { start: 2, end: 2 + first };
  const start = 2 + first - 0x80;
  return { start, end: start + der.subarray(2, start).reduce((sum, byte) => 256 * sum + byte, 0) };
}

function lengthBytes(length: number): number[] {
  if (length < 0x80) return [length];
  const digits = [];
  for (let left = length; left > 0; left >>>= 8) digits.unshift(left & 0xff);
  return [0x80 + digits.length, ...digits];
}

function readFirst(der: Bytes): Element & { rest: Bytes } {
  const { start, end } = extentOf(der);
  if (end > der.length) throw truncated('its DER ends before its lengths say');
  // BER's indefinite length would pass for a zero.
  if (der[1] === 0x80 || start !== 1 + lengthBytes(end - start).length)
    throw irregular('a length is not in DER form');
  return { tag: der[0] ?? 0, body: der.subarray(start, end), rest: der.subarray(end) };
}

/** The one element that fills `der`. */
export function readElement(der: Bytes): Element {
  const { tag, body, rest } = readFirst(der);
  if (rest.length > 0) throw invalid(`has DER that is followed by ${rest.length} more bytes`);
  return { tag, body };
}

/** The members of a sequence. Anything else has none. */
export function membersOf(element: Element | undefined): Element[] {
  const members = [];
  let rest = element?.tag === SEQUENCE ? element.body : undefined;
  while (rest?.length) {
    if (members.length === MOST_ELEMENTS) throw damaged('its DER has too many fields for a key');
    const member = readFirst(rest);
    members.push(member);
    rest = member.rest;
  }
  return members;
}

export const hasTags = (elements: Element[], ...tags: number[]): boolean =>
  tags.every((tag, i) => elements[i]?.tag === tag);

export const startsLikeDer = (bytes: Bytes): boolean =>
  bytes[0] === SEQUENCE && [INTEGER, OID, SEQUENCE].includes(bytes[extentOf(bytes).start] ?? 0);

export const isOneElement = (der: Bytes): boolean => extentOf(der).end === der.length;

/** No identifier that is in use has more, and a key in the wrong place must not be quoted as one. */
const MOST_OID_BYTES = 20;

/** An AlgorithmIdentifier: the OID with dots, and the parameters. */
export function readIdentifier(identifier: Element | undefined): [string, ...Element[]] {
  const [oid, ...parameters] = membersOf(identifier);
  // The last byte of each number has its high bit clear.
  if (oid?.tag !== OID || oid.body.length > MOST_OID_BYTES || (oid.body.at(-1) ?? 0x80) >= 0x80)
    throw damaged('it names no algorithm');
  const numbers = [];
  let number = 0;
  for (const byte of oid.body) {
    if (number === 0 && byte === 0x80) throw irregular('an OID is not in DER form');
    number = 128 * number + (byte & 0x7f);
    if (byte >= 0x80) continue;
    numbers.push(number);
    number = 0;
  }
  const [both = 0, ...rest] = numbers;
  const root = Math.min(Math.floor(both / 40), 2);
  return [[root, both - 40 * root, ...rest].join('.'), ...parameters];
}

export function writeElement(tag: number, ...contents: ArrayLike<number>[]): Bytes {
  const length = contents.reduce((sum, piece) => sum + piece.length, 0);
  const header = [tag, ...lengthBytes(length)];
  const der = new Uint8Array(header.length + length);
  let at = 0;
  for (const piece of [header, ...contents]) {
    der.set(piece, at);
    at += piece.length;
  }
  return der;
}

export function writeIdentifier(oid: string, ...parameters: Bytes[]): Bytes {
  const [root = 0, second = 0, ...rest] = oid.split('.').map(Number);
  const numbers = [40 * root + second, ...rest].map((number) => {
    const digits = [number & 0x7f];
    for (let left = number >>> 7; left > 0; left >>>= 7) digits.unshift(0x80 | (left & 0x7f));
    return digits;
  });
  return writeElement(SEQUENCE, writeElement(OID, ...numbers), ...parameters);
}
