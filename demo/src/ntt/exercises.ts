import { createRing } from 'nttkit/ring';
import type { ExerciseSet } from '../exercises/exercise.ts';
import { list } from '../numbers.ts';

export const exercises: ExerciseSet = (random) => {
  const [u, v, w] = [random.integer(1, 16), random.integer(2, 16), random.pick([2, 4, 8, 9, 13])];
  const a = random.integers(4, 1, 5);
  const q = random.pick([41, 73, 97, 113, 193, 241, 449]);
  return [
    {
      question: `Modulo 17, a forward butterfly has u = ${u}, v = ${v} and the twiddle w = ${w}. What are its two outputs?`,
      hint: 'Work out w·v once. Add it to u for the first output, and subtract it for the second.',
      answer: [u + w * v, u - w * v],
      modulus: 17,
      slips: [[[u + v, w * (u - v)], 'That is the inverse butterfly.']],
    },
    {
      question: `Transform ${list(a)}, with n = 4 and q = 17. Its slots hold the values at 2, 15, 8 and 9, in that order.`,
      hint: 'The first stage pairs coefficients 0 with 2 and 1 with 3, and has the twiddle 4. The second has 2 above and 8 below.',
      answer: createRing({ n: 4, q: 17, algorithm: 'ntt' }).forward(a).values(),
      modulus: 17,
      slips: [
        [
          [2, 8, 9, 15].map((x) => a.reduceRight((value, c) => value * x + c)),
          'The slots are in the order 2, 15, 8, 9.',
        ],
      ],
    },
    {
      question: `Into how many factors does X²⁵⁶ + 1 split modulo the prime ${q}?`,
      hint: `Splitting into b factors needs a root of unity of order 2b. Find the largest power of two that divides ${q - 1}.`,
      answer: [createRing({ n: 256, q }).splitting?.blocks ?? 1],
      slips: [[[(q - 1) & (1 - q)], 'That is the order of the root, which is twice the count.']],
    },
  ];
};
