import { createRing } from 'nttkit/ring';
import type { ExerciseSet } from '../exercises/exercise.ts';
import { at, list, powerOf, range } from '../numbers.ts';

export const exercises: ExerciseSet = (random) => {
  const ring = createRing({ n: 4, q: 17 });
  const [a, b, c] = [random.integers(4, 1, 6), random.integers(2, 2, 5), random.integers(4, 1, 8)];
  const k = random.integer(5, 7);
  const x = [0, 1, 0, 0];
  return [
    {
      question: `With X⁴ = −1 and q = 17, multiply ${list(a)} by ${list([...b, 0, 0])}. Give four coefficients, constant term first.`,
      hint: 'There are only two rows. In the second, the last coefficient wraps around and changes its sign.',
      answer: ring.multiply(a, [...b, 0, 0]),
      modulus: 17,
      slips: [
        [
          createRing({ n: 4, q: 17, polynomial: 'cyclic' }).multiply(a, [...b, 0, 0]),
          'What wraps around changes its sign.',
        ],
      ],
    },
    {
      question: `In the same ring, multiply ${list(c)} by ${powerOf('X', k)}.`,
      hint: `Four of the steps negate everything. That leaves ${k - 4} to rotate by.`,
      answer: range(k).reduce((product) => [...ring.multiply(product, x)], c),
      modulus: 17,
      slips: [
        [range(4).map((i) => at(c, i + 4 - k)), 'That is the right rotation. Now mind the signs.'],
      ],
    },
  ];
};
