import { createRing } from 'nttkit/ring';
import type { ExerciseSet } from '../exercises/exercise.ts';
import { at, list, powerOf, range } from '../numbers.ts';

export const exercises: ExerciseSet = (random) => {
  const ring = createRing({ n: 4, q: 2047 });
  const [x, y, k] = [random.integers(4, 1, 9), random.integers(4, 1, 9), random.integer(1, 3)];
  const odd = 2 * random.integer(10, 200) + 1;
  const power = range(4).map((i) => Number(i === k));
  return [
    {
      question: `With u⁴ = −1 and q = 2047, the rows are x = ${list(x)} and y = ${list(y)}. What is x + ${powerOf('u', k)}·y?`,
      hint: 'Move y to the right, and negate what comes round to the left. Nothing is multiplied.',
      answer: ring.add(x, ring.multiply(power, y)),
      modulus: 2047,
      slips: [
        [x.map((each, i) => each + at(y, i - k)), 'What comes round to the left changes its sign.'],
      ],
    },
    {
      question: `The inverse transform has to halve. What is half of ${odd} modulo 2047?`,
      hint: 'Adding q changes nothing, and makes an odd number even. That is why q must be odd.',
      answer: [(odd + 2047) / 2],
      modulus: 2047,
      slips: [[[(odd - 1) / 2], 'That drops a half. Twice the answer must give the number back.']],
    },
  ];
};
