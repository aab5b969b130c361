import { familyOf } from './algorithm.ts';
import type { Algorithm } from './algorithm.ts';
import { open, secret, withBatch } from './describe.ts';
import type { Field, Fields, Operation } from './describe.ts';
import { kernel, probeOf } from './probe.ts';

const KIB = 1024;
const [publicKey, secretKey] = [open(1248), secret(2496, { once: true })];
const [random, sharedSecret] = [secret(32, { random: true }), secret(32)];
const batched = (single: Operation): Operation[] => withBatch(single, 2 * KIB);

/** Both forms have the same keys. */
const KEYS: Operation[] = [
  ...batched({
    name: 'nttru_keygen',
    step: 'keygen',
    call: 'nttru_keygen',
    inputs: { seed: random },
    outputs: { publicKey, secretKey: secret(secretKey.size) },
    stack: 10 * KIB,
  }),
  {
    name: 'nttru_public_key',
    step: 'public_key',
    call: 'nttru_public_key',
    inputs: { secretKey },
    outputs: { publicKey },
    stack: 6 * KIB,
  },
];

function record(name: string, parameters: string, cipherText: Field): Algorithm {
  const step = (own: string, inputs: Fields, outputs: Fields, kib: number): Operation[] =>
    batched({
      name: `${name}_${own}`,
      step: own,
      call: `nttru_${own}`,
      parameters,
      inputs,
      outputs,
      stack: kib * KIB,
    });
  return {
    name,
    kind: 'kem',
    status: 'research',
    entry: 'nttru',
    wrapper: 'research/nttru',
    operations: [
      ...KEYS,
      ...step('encapsulate', { publicKey, coins: random }, { cipherText, sharedSecret }, 10),
      ...step('decapsulate', { cipherText, secretKey }, { sharedSecret }, 13),
    ],
  };
}

export const nttru = familyOf({
  name: 'nttru',
  firstUse: ['nttru_keygen', 'nttru768_encapsulate', 'nttru768_decapsulate'],
  headers: ['src/research/nttru/batch.h'],
  extensions: ['aes'],
  mutated: /nttru\/(?!ternary)/,
  algorithms: [
    record('nttru768', 'NTTRU_DIRECT', open(1248)),
    record('nttru768_ext', 'NTTRU_EXTENDED', open(1280)),
  ],
});

const [POLY, SHORT] = [1536, 768];

const nttruProbe = probeOf(nttru, [
  kernel('forward', { small: SHORT }, { result: POLY }),
  kernel('forward_ternary', { small: SHORT }, { result: POLY }),
  kernel('inverse', { a: POLY }, { result: POLY }),
  kernel('mod3', { a: POLY }, { residues: SHORT }),
  kernel('multiply', { a: POLY, b: POLY, c: POLY }, { product: POLY, sum: POLY }),
  kernel('invert', { a: POLY }, { result: POLY, invertible: 1 }),
  kernel('sha512', { message: 512, bytes: 4 }, { hash: 64 }),
  kernel('aes', { key: 32, blocks: 4 }, { stream: 4096 }),
  kernel('make_keys', { f: SHORT, g3: SHORT }, { h: POLY, fHat: POLY }),
  kernel('encrypt', { h: POLY, r: SHORT, m: SHORT }, { c: POLY }),
  kernel('decrypt', { c: POLY, fHat: POLY }, { m: SHORT }),
]);

export const families = [nttru];
export const probes = [nttruProbe];
