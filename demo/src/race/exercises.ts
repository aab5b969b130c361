import type { ExerciseSet } from '../exercises/exercise.ts';

export const exercises: ExerciseSet = (random) => {
  const bits = random.integer(7, 10);
  const n = 2 ** bits;
  const [faster, each, rest] = [
    random.pick([4, 8, 16]),
    random.integer(3, 9),
    10 * random.integer(4, 9),
  ];
  return [
    {
      question: `With n = ${n}, how many multiplications does a schoolbook product take, and how many a product by the NTT? Count one for each butterfly and one for each slot, and leave out the last scaling.`,
      hint: `There are two transforms and one inverse, each with ${bits} stages of n/2 butterflies. The slots add n.`,
      answer: [n * n, (3 * bits * n) / 2 + n],
      slips: [[[n * n, (bits * n) / 2 + n], 'A product takes three transforms.']],
    },
    {
      question: `An exchange takes ${faster * each + rest} µs, of which ${faster * each} go on products and the rest on hashing. Vectors make only the products ${faster} times as fast. How many µs does it take now, and how many if products took no time at all?`,
      hint: 'The hashing stays as it is. That is why a fast ML-KEM needs a fast Keccak as much as a fast NTT.',
      answer: [each + rest, rest],
      slips: [[[rest + each, 0], 'The hashing is still there.']],
    },
  ];
};
