/** Checks and copies what a program can load. */
import { NttkitError, outOfRange } from '../../runtime/errors.js';
import { bytes, describe, quote } from '../../runtime/bytes.js';
import { randomBytes } from '../../runtime/random.js';
import { keygen, parse, unpack_polynomial } from './generated/models.js';
import { checkRange, residues } from './models-arguments.js';
import type { ProcessorOptions } from './processor-types.js';

export interface RingSizes {
  ring: string;
  n: number;
  q: number;
  /** The bytes of a packed polynomial. */
  packed: number;
}

type Input = [name: string, values: Iterable<number>];

const SEED_BYTES = 32;

const copy = (value: unknown, name: string, length: number): Uint8Array =>
  new Uint8Array(bytes(value, name, length));

function ownInputs(polynomials: unknown, { n, q }: RingSizes): Input[] {
  // An array or a Map would have other entries than it seems to.
  if (typeof polynomials !== 'object' || polynomials === null || Symbol.iterator in polynomials) {
    const message = `polynomials must be an object such as { a: [...] }, got ${describe(polynomials)}`;
    throw new NttkitError('INVALID_TYPE', message);
  }
  const entries = Object.entries(polynomials);
  checkRange(entries.length, 'the number of polynomials', 0, 64);
  return entries.map(([name, value]) => {
    if (/^\w{1,32}$/.test(name)) return [name, residues(value, `polynomials.${name}`, n, q)];
    const message = `polynomials must have names of 1 to 32 letters, digits or _, got ${quote(name)}`;
    throw new NttkitError('INVALID_PARAMETER', message);
  });
}

function schemeInputs(options: ProcessorOptions, { ring, n, q, packed }: RingSizes): Input[] {
  const { publicKey, secretKey, seed, cipherText } = options;
  const inputs: Input[] = [];
  function unpack(argument: string, part: string, data: Uint8Array): void {
    const values = unpack_polynomial(ring, data);
    if (values.some((x) => x >= q))
      throw outOfRange(argument === 'cipherText' ? 'INVALID_MESSAGE' : 'INVALID_KEY', argument, q);
    inputs.push([`${argument}.${part}`, values]);
  }

  if (seed !== undefined) {
    if (publicKey !== undefined || secretKey !== undefined) {
      const message = 'seed stands for both keys: pass it or them, got both';
      throw new NttkitError('INVALID_PARAMETER', message);
    }
    const keys = keygen(ring, copy(seed, 'seed', SEED_BYTES));
    for (const [i, name] of ['publicKey.a', 'publicKey.p', 'secretKey.r2'].entries())
      inputs.push([name, keys.subarray(i * n, i * n + n)]);
  }
  if (publicKey !== undefined) {
    const key = copy(publicKey, 'publicKey', packed + SEED_BYTES);
    inputs.push(['publicKey.a', parse(ring, key.subarray(packed))]);
    unpack('publicKey', 'p', key.subarray(0, packed));
  }
  if (secretKey !== undefined) unpack('secretKey', 'r2', copy(secretKey, 'secretKey', packed));
  if (cipherText !== undefined) {
    const both = copy(cipherText, 'cipherText', 2 * packed);
    unpack('cipherText', 'c1', both.subarray(0, packed));
    unpack('cipherText', 'c2', both.subarray(packed));
  }
  return inputs;
}

/** In the order in which `simulate` takes them. */
export function readInputs(
  options: ProcessorOptions,
  sizes: RingSizes,
): [names: string, values: Uint32Array, message: Uint8Array, coins: Uint8Array] {
  const { polynomials = {}, message, coins } = options;
  const inputs = [...ownInputs(polynomials, sizes), ...schemeInputs(options, sizes)];
  return [
    inputs.map(([name]) => name).join(' '),
    Uint32Array.from(inputs.flatMap(([, values]) => [...values])),
    message === undefined ? new Uint8Array() : copy(message, 'message', sizes.n / 8),
    coins === undefined ? randomBytes(SEED_BYTES) : copy(coins, 'coins', SEED_BYTES),
  ];
}
