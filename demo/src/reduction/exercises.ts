import { traceReductions } from 'nttkit/lab';
import type { ExerciseSet } from '../exercises/exercise.ts';

export const exercises: ExerciseSet = (random) => {
  const [a, b] = [random.integer(100, 200), random.integer(50, 99)];
  const { product, kRed } = traceReductions({ q: 12289, a, b: 3 * b });
  const q = random.pick([3329, 7681]);
  const start = random.integer(1000, 9000);
  return [
    {
      question: `With q = 12289 = 3·4096 + 1, what does K-RED make of ${product}? Give the very number, unreduced.`,
      hint: 'Write it as high·4096 + low. The result is 3·low − high.',
      answer: [kRed.result],
      slips: [
        [
          [product % 12289],
          'That is the remainder. K-RED gives something congruent to 3 times it.',
        ],
      ],
    },
    {
      question: `Values start with a size of at most ${start}, and each stage adds a reduced product of at most ${q}. How many stages are sure to stay within 32767, the most that 16 bits hold?`,
      hint: 'Divide the room that is left by what one stage can add, and round down.',
      answer: [Math.floor((32767 - start) / q)],
      slips: [[[Math.ceil((32767 - start) / q)], 'The last of those stages could overflow.']],
    },
  ];
};
