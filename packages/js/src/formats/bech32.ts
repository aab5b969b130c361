/** Bech32 (BIP 173) in lower case, with no limit on the length, as age uses it. */
import type { Bytes } from '../runtime/types.js';

const ALPHABET = 'qpzry9x8gf2tvdw0s3jn54khce6mua7l';
const GENERATOR = [0x3b6a57b2, 0x26508e6d, 0x1ea119fa, 0x3d4233dd, 0x2a1462b3];
const CHECK_SYMBOLS = 6;

function checksum(prefix: string, symbols: number[]): number {
  const codes = Array.from(prefix, (letter) => letter.charCodeAt(0));
  const values = [...codes.map((code) => code >> 5), 0, ...codes.map((code) => code & 31)];
  return [...values, ...symbols].reduce(
    (sum, value) =>
      GENERATOR.reduce(
        (next, term, bit) => next ^ (term & -((sum >> (25 + bit)) & 1)),
        ((sum & 0x1ffffff) << 5) ^ value,
      ),
    1,
  );
}

/** Highest bit first. The last group is filled with zeros. */
function regroup(values: Iterable<number>, from: number, to: number): number[] {
  const groups = [];
  let [held, bits] = [0, 0];
  for (const value of values) {
    held = (held << from) | value;
    for (bits += from; bits >= to; bits -= to) groups.push((held >> (bits - to)) & (2 ** to - 1));
  }
  return bits > 0 ? [...groups, (held << (to - bits)) & (2 ** to - 1)] : groups;
}

export const bech32Length = (prefix: string, bytes: number): number =>
  prefix.length + 1 + Math.ceil((8 * bytes) / 5) + CHECK_SYMBOLS;

export function toBech32(prefix: string, bytes: Uint8Array): string {
  const data = regroup(bytes, 8, 5);
  const sum = checksum(prefix, [...data, ...Array(CHECK_SYMBOLS).fill(0)]) ^ 1;
  const check = [25, 20, 15, 10, 5, 0].map((shift) => (sum >> shift) & 31);
  return `${prefix}1${[...data, ...check].map((symbol) => ALPHABET[symbol]).join('')}`;
}

/** Gives nothing unless `text` is the one encoding of some bytes. */
export function fromBech32(prefix: string, text: string): Bytes | undefined {
  const data = text.slice(prefix.length + 1, -CHECK_SYMBOLS);
  const symbols = Array.from(data, (letter) => ALPHABET.indexOf(letter));
  const bytes = Uint8Array.from(regroup(symbols, 5, 8).slice(0, (5 * symbols.length) >> 3));
  return toBech32(prefix, bytes) === text ? bytes : undefined;
}
