/**
 * Undoes what editors, YAML and env files do to a key's text. These are loops, because the time of
 * `replace` grows faster than the text where nearly every character matches.
 */

const PIECE = 4096;
const [NO_BREAK_SPACE, SPACE, BACKSLASH] = [0xa0, 0x20, 0x5c];

function textOf(codes: Uint16Array): string {
  let text = '';
  for (let at = 0; at < codes.length; at += PIECE)
    text += Reflect.apply(String.fromCharCode, undefined, codes.subarray(at, at + PIECE));
  return text;
}

/** Drops zero-width marks. UTF-16 that has no BOM, or was read as UTF-8, is text between zeros. */
export function visible(text: string): string {
  const codes = new Uint16Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== 0 && code !== 0x200b && code !== 0xfeff)
      codes[count++] = code === NO_BREAK_SPACE ? SPACE : code;
  }
  return textOf(codes.subarray(0, count));
}

const ESCAPE = /\\+(?:u00([\da-fA-F]{2})|[nrt])?/y;
const FILLER = /[\s"'`]+/y;

/** Drops white space, quotes and escaped line ends, and undoes the escapes of JSON writers. */
export function unwrap(text: string): string {
  const codes = new Uint16Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    ESCAPE.lastIndex = FILLER.lastIndex = at;
    if (code === BACKSLASH) {
      const escaped = parseInt(ESCAPE.exec(text)?.[1] ?? '0', 16);
      if (escaped > SPACE && escaped !== NO_BREAK_SPACE) codes[count++] = escaped;
      at = ESCAPE.lastIndex;
    } else if (FILLER.test(text)) at = FILLER.lastIndex;
    else codes[count++] = text.charCodeAt(at++);
  }
  return textOf(codes.subarray(0, count));
}

/** A line of base64 can start with two slashes, but has no space after them. */
export const withoutComments = (text: string): string =>
  text.split(/^[ \t]*(?:[#;]|\/\/ ).*/m).join('');
