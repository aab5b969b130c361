import type { ExerciseSet } from '../exercises/exercise.ts';
import { mod, show } from '../numbers.ts';

export const exercises: ExerciseSet = (random) => {
  const [a, s, t] = [random.integer(20, 60), random.integer(2, 3), random.integer(2, 4)];
  const [e, f] = [random.pick([-2, -1, 1, 2]), random.pick([-2, -1, 1, 2])];
  const [k, n] = [2 * random.integer(2, 10), random.pick([256, 512, 1024])];
  return [
    {
      question: `Use single numbers modulo 97, with a = ${a}. Alice has s = ${s} and e = ${show(e)}. Bob has s′ = ${t} and e′ = ${show(f)}, and adds no second error. What are Bob’s v and Alice’s v′?`,
      hint: 'Alice sends b = a·s + e, and Bob sends u = a·s′ + e′. Then v = b·s′ and v′ = u·s.',
      answer: [mod((a * s + e) * t, 97), mod((a * t + f) * s, 97)],
      modulus: 97,
      slips: [[[a * s * t, a * s * t], 'That leaves out the errors e and e′.']],
    },
    {
      question: `A sample of ψ${k} has the variance ${k / 2}. With n = ${n}, what is the variance of one coefficient of the gap v − v′ = e·s′ − e′·s + e″?`,
      hint: 'A coefficient of a product sums n terms. Variances multiply within a term, and add between terms.',
      answer: [2 * n * (k / 2) ** 2 + k / 2],
      slips: [
        [[2 * n * (k / 2) ** 2], 'Add the variance of e″ too.'],
        [[n * (k / 2) ** 2 + k / 2], 'There are two products.'],
      ],
    },
  ];
};
