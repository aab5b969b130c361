/** age's post-quantum identities and recipients, alone or in its key files. */
import { NttkitError } from '../runtime/errors.js';
import type { KeyAlgorithm } from './types.js';
import type { Bytes } from '../runtime/types.js';
import { bech32Length, fromBech32, toBech32 } from './bech32.js';
import { checkCount, damaged, invalid, irregular, otherKey, truncated } from './refusals.js';
import { unwrap, withoutComments } from './text.js';

/** This file names its algorithms, so that nttkit/age need not carry the table of them all. */
const FORMS = [
  { prefix: 'age-secret-key-pq-', name: 'MLKEM768-X25519', kind: 'seed', length: 32 },
  { prefix: 'age1pq', name: 'MLKEM768-X25519', kind: 'publicKey', length: 1216 },
  { prefix: 'age1tagpq', name: 'MLKEM768-P256', kind: 'publicKey', length: 1249 },
] as const;

type Form = (typeof FORMS)[number];

export interface AgeKey extends Pick<Form, 'name' | 'kind'> {
  readonly bytes: Bytes;
}

const KEY = /\b(?:age-(?:secret-key|plugin)-[a-z\d-]+|age1(?:(?:tag)?pq1|[a-z\d]{50})[a-z\d]*)/gi;

const withLineEnds = (text: string): string => text.split(/\\[nr]/).join('\n');

/** Base64 may start a line like a recipient, but not go on for long in one case. */
const isKey = (word: string): boolean =>
  /^age(-|1(tag)?pq1)/i.test(word) || word === word.toLowerCase() || word === word.toUpperCase();

export function looksLikeAge(text: string): boolean {
  for (const [word] of withLineEnds(text).matchAll(KEY)) if (isKey(word)) return true;
  return false;
}

function readKey(word: string, rest: string): AgeKey {
  const form = FORMS.find(({ prefix }) => word.toLowerCase().startsWith(`${prefix}1`));
  if (!form) {
    const isX25519 = /^(age-secret-key-1|age1[^1]{58}$)/i.test(word);
    throw otherKey(isX25519 ? "one of age's X25519 keys" : 'a key of an age plugin');
  }
  const length = bech32Length(form.prefix, form.length);
  // Mail and editors fold a recipient, which has about 2,000 characters.
  const whole = word.length < length ? unwrap(rest.slice(0, 4 * length)).slice(0, length) : word;
  const bytes = whole.length === length ? fromBech32(form.prefix, whole.toLowerCase()) : undefined;
  if (!bytes) {
    if (word.length === length) throw damaged("its age key fails Bech32's checksum");
    const problem = `its age key has ${word.length} characters, and not ${length}`;
    throw word.length < length ? truncated(problem) : damaged(problem);
  }
  if (/[a-z]/.test(whole) && /[A-Z]/.test(whole))
    throw irregular('its age key mixes upper and lower case');
  return { name: form.name, kind: form.kind, bytes };
}

export function readAge(file: string): AgeKey[] {
  const text = withoutComments(withLineEnds(file));
  const keys = [];
  for (const { 0: word, index } of text.matchAll(KEY)) {
    if (isKey(word)) keys.push(readKey(word, text.slice(index)));
    checkCount(keys.length);
  }
  if (keys.length === 0) throw invalid('has an age key only in a comment');
  return keys;
}

export function writeAge(name: KeyAlgorithm, kind: Form['kind'], bytes: Bytes): string {
  const form = FORMS.find((known) => known.name === name && known.kind === kind);
  if (!form) {
    const what = `${kind === 'seed' ? 'identity' : 'recipient'} for ${name}`;
    throw new NttkitError('UNSUPPORTED', `age has no ${what}: its keys are MLKEM768-X25519`);
  }
  const text = toBech32(form.prefix, bytes);
  return kind === 'seed' ? text.toUpperCase() : text;
}
