/** Undoes what editors, YAML and env files do to a key's text. Each step takes linear time. */
import { NttkitError } from '../runtime/errors.js';

/** In bytes, or in characters. */
export const MOST_INPUT = 2 ** 20;

/** Drops zero-width marks. UTF-16 that is read as UTF-8 is text between zeros, after two bad bytes. */
const visible = (text: string): string =>
  text
    .split(/[\0\u200b\ufeff]+/)
    .join('')
    .split(/[\u00a0\ufffd]+/)
    .join(' ');

/** A line of base64 can start with two slashes, but has no space after them. */
const COMMENT = /^\s*(?:[#;]|\/\/\s)/;
const QUOTED_COMMENT = /^(?:[\w ]*=)?["']#\s/;

function beforeRemark(line: string): string {
  let isQuoted = false;
  for (const { 0: mark, index } of line.matchAll(/"|\s#\s/g)) {
    if (mark === '"') isQuoted = !isQuoted;
    else if (!isQuoted) return line.slice(0, index);
  }
  return line;
}

/** An env file holds a whole key file on one line, whose comments end at escaped line ends. */
const withoutEscapedComments = (line: string): string =>
  line
    .split(/(\\[nr])/)
    .map((piece) => (COMMENT.test(piece) || QUOTED_COMMENT.test(piece) ? '' : beforeRemark(piece)))
    .join('');

/** The text that counts. A key in a comment may have been revoked, so no reader ever sees one. */
export function activeText(file: string, name = 'input'): string {
  if (file.length > MOST_INPUT) {
    const message = `${name} must have at most ${MOST_INPUT} characters, got ${file.length}`;
    throw new NttkitError('INVALID_LENGTH', message);
  }
  const lines = visible(file)
    .trim()
    .split(/[\r\n]+/);
  const kept =
    lines.length === 1 ? lines : lines.filter((line) => !COMMENT.test(line)).map(beforeRemark);
  return kept.map(withoutEscapedComments).join('\n');
}

/** Drops white space, quotes and escaped line ends, and undoes the escapes of JSON writers. */
export const unwrap = (text: string): string =>
  text
    .replace(/\\u00([\da-fA-F]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .split(/[\s"'`]+|\\+[nrt]?/)
    .join('');
