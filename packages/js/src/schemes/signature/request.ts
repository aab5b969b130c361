/** What the options of a call ask for: how M′ begins (FIPS 204, section 5, and FIPS 205, section 10), and which `rnd`. */
import { NttkitError } from '../../runtime/errors.js';
import { areAbsent, readOptions } from '../../runtime/options.js';
import { bytes, bytesUpTo, describe, lengthOf, quote } from '../../runtime/bytes.js';
import type { Prehash } from './types.js';

export const MU_BYTES = 64;

/** In place of a framing, this says that the message is μ. */
export const UNFRAMED: Uint8Array = /* @__PURE__ */ new Uint8Array(0);

const NIST_HASH_OID = [0x06, 0x09, 0x60, 0x86, 0x48, 0x01, 0x65, 0x03, 0x04, 0x02];

/** The last byte of each one's OID, and the size of its digest. */
const PREHASHES: Record<Prehash, readonly [number, number]> = {
  'SHA-256': [1, 32],
  'SHA-384': [2, 48],
  'SHA-512': [3, 64],
  'SHA-224': [4, 28],
  'SHA-512/224': [5, 28],
  'SHA-512/256': [6, 32],
  'SHA3-224': [7, 28],
  'SHA3-256': [8, 32],
  'SHA3-384': [9, 48],
  'SHA3-512': [10, 64],
  SHAKE128: [11, 32],
  SHAKE256: [12, 64],
};

const OPTIONS = ['context', 'extraEntropy', 'prehash', 'externalMu'] as const;

const UNSUPPORTED = {
  deterministic: 'signing is deterministic with extraEntropy: false',
  hedged: 'signing is hedged unless extraEntropy is false',
};

export interface Request {
  /** What comes before the message in M′. */
  readonly framing: Uint8Array;
  /** Where the message stands for a longer one: what it is, and the size of that. */
  readonly digest?: { readonly name: string; readonly bytes: number };
  /** Not yet checked, since verification ignores it. */
  readonly extraEntropy?: unknown;
}

const PLAIN: Request = { framing: /* @__PURE__ */ new Uint8Array(2) };

export const anyBytes = (value: unknown, name: string): Uint8Array =>
  bytesUpTo(value, name, Infinity);

function framed(context: Uint8Array, oid: number[]): Uint8Array {
  const length = lengthOf(context);
  const framing = new Uint8Array(2 + length + oid.length);
  framing[0] = oid.length > 0 ? 1 : 0;
  framing[1] = length;
  framing.set(context, 2);
  framing.set(oid, 2 + length);
  return framing;
}

function prehashNamed(name: unknown): readonly [number, number] {
  if (typeof name === 'string' && Object.hasOwn(PREHASHES, name)) return PREHASHES[name as Prehash];
  const message = `options.prehash must be one of ${Object.keys(PREHASHES).join(', ')}, got ${quote(name)}`;
  throw new NttkitError(typeof name === 'string' ? 'INVALID_PARAMETER' : 'INVALID_TYPE', message);
}

export function readRequest(
  options: unknown,
  names: readonly (typeof OPTIONS)[number][] = OPTIONS,
): Request {
  if (areAbsent(options)) return PLAIN;
  const read = readOptions(options, names, UNSUPPORTED);
  const { context: given, extraEntropy, prehash, externalMu = false } = read;
  const context = given === undefined ? UNFRAMED : bytesUpTo(given, 'options.context', 255);
  if (typeof externalMu !== 'boolean') {
    const message = `options.externalMu must be a boolean, got ${describe(externalMu)}`;
    throw new NttkitError('INVALID_TYPE', message);
  }
  if (externalMu) {
    if (prehash === undefined && lengthOf(context) === 0)
      return { framing: UNFRAMED, digest: { name: 'μ', bytes: MU_BYTES }, extraEntropy };
    const other = prehash === undefined ? 'context' : 'prehash';
    const message = `options.${other} has no effect with externalMu: it must go into μ`;
    throw new NttkitError('INVALID_PARAMETER', message);
  }
  if (prehash === undefined) return { framing: framed(context, []), extraEntropy };
  const [arc, size] = prehashNamed(prehash);
  const digest = { name: `a ${prehash as Prehash} digest`, bytes: size };
  return { framing: framed(context, [...NIST_HASH_OID, arc]), digest, extraEntropy };
}

/** A digest that is too short would weaken the set, and so is never signed. */
export function messageToSign(value: unknown, { digest }: Request, shortest: number): Uint8Array {
  if (digest === undefined) return anyBytes(value, 'message');
  if (digest.bytes >= shortest) return bytes(value, `message, as ${digest.name},`, digest.bytes);
  const message = `options.prehash must give at least ${shortest} bytes to sign with this set, and ${digest.name} has ${digest.bytes}`;
  throw new NttkitError('INVALID_PARAMETER', message);
}

/** Whether the lengths alone show that the signature is not one of this message. */
export const isMisfit = (
  signature: Uint8Array,
  length: number,
  message: Uint8Array,
  { digest }: Request,
): boolean =>
  lengthOf(signature) !== length || (digest !== undefined && lengthOf(message) !== digest.bytes);

/** `fixed` is the scheme's value for deterministic signing. Undefined asks for fresh randomness. */
export function rndOf({ extraEntropy }: Request, fixed: Uint8Array): Uint8Array | undefined {
  if (extraEntropy === undefined) return undefined;
  return extraEntropy === false ? fixed : bytes(extraEntropy, 'options.extraEntropy', fixed.length);
}
