import { createRing } from 'nttkit/ring';
import type { ExerciseSet } from '../exercises/exercise.ts';
import { at, centred, list, powerOf, range, show } from '../numbers.ts';

export const exercises: ExerciseSet = (random) => {
  const ring = createRing({ n: 4, q: 7681 });
  const [s, y, k] = [random.integers(4, -2, 2), random.integers(4, -15, 15), random.integer(1, 3)];
  const c = range(4).map((i) => Number(i === k));
  const [reach, shift] = [random.integer(10, 30), random.pick([-3, -2, -1, 1, 2, 3])];
  const [wide, beta] = [random.integer(10, 30), random.integer(2, 6)];
  return [
    {
      question: `With X⁴ = −1, the secret is s = ${list(s)}, the mask is y = ${list(y)} and the challenge is c = ${powerOf('X', k)}. What is z?`,
      hint: 'z = y + c·s, and multiplying by a power of X is a rotation with a change of sign.',
      answer: centred(ring.add(y, ring.multiply(c, s)), 7681),
      slips: [[y.map((each, i) => each + at(s, i - k)), 'What wraps around changes its sign.']],
    },
    {
      question: `A careless signer releases z = y + s, with masks from −${reach} to ${reach}. Over many signatures, z runs from ${show(shift - reach)} to ${reach + shift}. What is s?`,
      hint: 'Where is the middle of the block?',
      answer: [shift],
      slips: [[[reach + shift], 'That is the edge of the block, and s is its middle.']],
    },
    {
      question: `Masks run from −${wide} to γ = ${wide + 1}, and c·s is at most β = ${beta} in size. As above, a z is kept only if its size is below γ − β. How many values can a kept z have?`,
      hint: 'Find the largest size that is kept. Count the values on both sides, and 0.',
      answer: [2 * (wide - beta) + 1],
      slips: [
        [[2 * (wide - beta) + 3], 'The size must be below γ − β, so the ends are out.'],
        [[wide - beta + 1], 'Count the negative values too.'],
      ],
    },
  ];
};
