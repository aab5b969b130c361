import { ml_kem1024, ml_kem512, ml_kem768 } from 'nttkit';
import { createRing } from 'nttkit/ring';
import type { ExerciseSet } from '../exercises/exercise.ts';
import { at, list } from '../numbers.ts';
import { compress, decompress } from './model.ts';

const SETS = [
  { kem: ml_kem512, k: 2, du: 10, dv: 4 },
  { kem: ml_kem768, k: 3, du: 10, dv: 4 },
  { kem: ml_kem1024, k: 4, du: 11, dv: 5 },
];

export const exercises: ExerciseSet = (random) => {
  const x = random.integer(200, 3100);
  const ring = createRing({ n: 4, q: 97 });
  const s = [random.pick([-1, 1]), random.pick([-1, 1]), 0, 0];
  const [u, bits] = [random.integers(4, 0, 96), random.integers(4, 0, 1)];
  const w = random.integers(4, -15, 15).map((noise, i) => noise + decompress(at(bits, i), 1, 97));
  const v = ring.add(ring.multiply(s, u), w);
  const { kem, k, du, dv } = random.pick(SETS);
  return [
    {
      question: `With q = 3329, compress ${x} to 4 bits. What is sent, and what does Alice get when she scales it up?`,
      hint: 'Round x·16/3329 to the nearest whole number. Then round that times 3329/16, with a half going up.',
      answer: [compress(x, 4, 3329), decompress(compress(x, 4, 3329), 4, 3329)],
      slips: [
        [
          [Math.floor((16 * x) / 3329), decompress(Math.floor((16 * x) / 3329), 4, 3329)],
          'Round to the nearest, and not down.',
        ],
      ],
    },
    {
      question: `With X⁴ = −1 and q = 97, the secret is s = ${list(s)}. Decrypt u = ${list(u)} and v = ${list(v)} into four bits.`,
      hint: 'Work out w = v − s·u modulo 97. A coefficient from 25 to 72 is a 1.',
      answer: bits,
      slips: [[bits.map((bit) => 1 - bit), 'Values near q/2 are the ones.']],
    },
    {
      question: `A parameter set has k = ${k} polynomials in u, and sends ${du} bits of each coefficient of u and ${dv} of v. With n = 256, how many bytes has its ciphertext?`,
      hint: 'v is one polynomial. Count the bits, and divide by 8.',
      answer: [kem.lengths.cipherText],
      slips: [
        [[256 * (k * du + dv)], 'Those are bits. Divide by 8.'],
        [[32 * k * (du + dv)], 'v is one polynomial, and not k.'],
      ],
    },
  ];
};
