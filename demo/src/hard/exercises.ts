import { createRing } from 'nttkit/ring';
import type { ExerciseSet } from '../exercises/exercise.ts';
import { at, inverseOf, list, mod, show } from '../numbers.ts';
import { combine, coordinates, rounded } from './lattice.ts';
import type { Basis, Point } from './lattice.ts';
import { matrixOf } from './system.ts';

export const exercises: ExerciseSet = (random) => {
  // The area is odd, so that no coordinate falls halfway.
  const basis: Basis = [
    [random.pick([3, 5]), 0],
    [random.integer(1, 4), random.pick([3, 5])],
  ];
  const target: Point = [random.integer(-14, 14), random.pick([4, 7, 8, 11, 13])];
  const [factor, s, e] = [random.integer(3, 7), random.integer(1, 2), random.pick([-1, 1])];
  const b = mod(factor * s + e, 17);
  const [a, row] = [random.integers(4, 1, 20), random.integer(0, 2)];
  return [
    {
      question: `A lattice has the basis u = ${list(basis[0])} and v = ${list(basis[1])}. To which point does rounding take the target ${list(target)}? Give its x and y.`,
      hint: 'Only v has a y, so y tells how much of v there is. Find how much of u goes with that, and only then round both.',
      answer: combine(basis, rounded(coordinates(basis, target))),
      slips: [
        [
          rounded(coordinates(basis, target)),
          'Those say how much of u and v. Give the point that they make.',
        ],
      ],
    },
    {
      question: `Modulo 17, ${factor}·s + e = ${b}, where the noise is e = ${show(e)}. What is s, and what does a solver get who takes e for 0?`,
      hint: `Dividing by ${factor} is multiplying by ${inverseOf(factor, 17)}. That multiplies the error too.`,
      answer: [s, b * inverseOf(factor, 17)],
      modulus: 17,
      slips: [[[s, s - e], 'The error is divided too, so it does not stay small.']],
    },
    {
      question: `With X⁴ = −1 and q = 97, what is row ${row} of the matrix of a = ${list(a)}? Rows count from 0.`,
      hint: 'Column 0 is a itself. Each column is the one before it moved down, with the last entry negated and put on top.',
      answer: at(matrixOf(createRing({ n: 4, q: 97 }), a), row),
      modulus: 97,
      slips: [[a, 'That is column 0.']],
    },
  ];
};
