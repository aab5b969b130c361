/** What keys, HPKE and signatures compute on secrets, besides the schemes themselves. */
import { secret, upTo, word } from './describe.ts';
import type { Family, Operation } from './describe.ts';

const state = secret(200, { resident: true });
const position = word(135, 100);
const compared = secret(upTo(8192), { sample: 96 });

export const keyHandling: Family = {
  name: 'key_handling',
  headers: ['src/hash/key_handling.h'],
  operations: (
    [
      ['compare', { a: compared, b: compared }, { differ: secret(1) }],
      ['shake_start', {}, { state }],
      [
        'shake_absorb',
        {
          state: { ...state, changed: true },
          position,
          piece: secret(upTo(2 ** 16), { sample: 333 }),
        },
        {},
      ],
      ['shake_squeeze', { state, position }, { hash: secret(upTo(1024), { sample: 200 }) }],
    ] as const
  ).map(([name, inputs, outputs]): Operation => ({
    name,
    call: `keys_${name}`,
    inputs,
    outputs,
    stack: 2048,
  })),
};

/** They come first, so that one description in JavaScript serves every family that has them. */
const withShared =
  (count: number, headers: string[]) =>
  <F extends Family>(family: F): F => ({
    ...family,
    headers: [...family.headers, ...headers],
    operations: [
      ...keyHandling.operations
        .slice(0, count)
        .map((shared) => ({ ...shared, name: `${family.name}_${shared.name}` })),
      ...family.operations,
    ],
  });

export const withKeyHandling = withShared(Infinity, keyHandling.headers);

/** For a family that need not carry Keccak. */
export const withCompare = withShared(1, ['src/hash/compare.h']);
