/** age's post-quantum identities and recipients, alone or in its key files. */
import { NttkitError } from '../runtime/errors.js';
import type { Bytes } from '../runtime/types.js';
import type { Algorithm, StoredKey } from './algorithms.js';
import { bech32Length, fromBech32, toBech32 } from './bech32.js';
import { checkCount, damaged, irregular, otherKey, truncated } from './refusals.js';
import { unwrap } from './text.js';

const KINDS = ['seed', 'publicKey'] as const;

/** An escaped line end may come just before. */
const KEY =
  /(?:\b|\\[nr])(age-(?:secret-key|plugin)-[a-z\d-]+|age1(?:(?:tag)?pq1|[a-z\d]{50})[a-z\d]*)/gi;

/** Base64 may start a line like a recipient, but not go on for long in one case. */
const isKey = (word: string): boolean =>
  /^age(-|1(tag)?pq1)/i.test(word) || word === word.toLowerCase() || word === word.toUpperCase();

export function looksLikeAge(text: string): boolean {
  for (const [, word = ''] of text.matchAll(KEY)) if (isKey(word)) return true;
  return false;
}

function decode(word: string, rest: string, prefix: string, size = 0): Bytes {
  const length = bech32Length(prefix, size);
  // Mail and editors fold a recipient, which has about 2,000 characters.
  const whole = word.length < length ? unwrap(rest.slice(0, 4 * length)).slice(0, length) : word;
  const bytes = whole.length === length ? fromBech32(prefix, whole.toLowerCase()) : undefined;
  if (!bytes) {
    if (word.length === length) throw damaged("its age key fails Bech32's checksum");
    const problem = `its age key has ${word.length} characters, and not ${length}`;
    throw word.length < length ? truncated(problem) : damaged(problem);
  }
  if (/[a-z]/.test(whole) && /[A-Z]/.test(whole))
    throw irregular('its age key mixes upper and lower case');
  return bytes;
}

function readKey(word: string, rest: string, algorithms: readonly Algorithm[]): StoredKey {
  for (const algorithm of algorithms)
    for (const kind of KINDS) {
      const prefix = algorithm.age?.[kind];
      if (!prefix || !word.toLowerCase().startsWith(`${prefix}1`)) continue;
      const bytes = decode(word, rest, prefix, algorithm.lengths[kind]);
      return { algorithm, parts: [{ kind, bytes }] };
    }
  const isX25519 = /^(age-secret-key-1|age1[^1]{58}$)/i.test(word);
  throw otherKey(isX25519 ? "one of age's X25519 keys" : 'a key of an age plugin');
}

/** The caller names the algorithms, so that nttkit/age need not carry the table of them all. */
export function readAge(text: string, algorithms: readonly Algorithm[]): StoredKey[] {
  const keys = [];
  for (const { 1: word = '', index } of text.matchAll(KEY)) {
    if (isKey(word)) keys.push(readKey(word, text.slice(index), algorithms));
    checkCount(keys.length);
  }
  return keys;
}

export function writeAge({ name, age }: Algorithm, publicKey: Bytes, seed?: Bytes): string {
  const prefix = seed ? age?.seed : age?.publicKey;
  if (!prefix) {
    const what = `${seed ? 'identity' : 'recipient'} for ${name}`;
    throw new NttkitError('UNSUPPORTED', `age has no ${what}: its keys are MLKEM768-X25519`);
  }
  return seed ? toBech32(prefix, seed).toUpperCase() : toBech32(prefix, publicKey);
}
