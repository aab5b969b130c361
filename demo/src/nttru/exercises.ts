import type { ExerciseSet } from '../exercises/exercise.ts';
import { centred, list, mod, range } from '../numbers.ts';
import { invertBlock } from './model.ts';

export const exercises: ExerciseSet = (random) => {
  const q = random.pick([7, 19, 31, 43]);
  const [gamma, a] = [random.pick([2, 6, 7, 11]), random.integer(1, 5)];
  const seen = [...random.integers(2, 4, 40), ...random.integers(2, -40, -4)];
  return [
    {
      question: `Modulo ${q}, X² − X + 1 = (X − a)(X − b). What are a and b, from 0 to ${q - 1} and the smaller first?`,
      hint: `Their sum is 1, so b = ${q + 1} − a. Try small values of a until a² − a + 1 is a multiple of ${q}.`,
      answer: range(q).filter((x) => (x * x - x + 1) % q === 0),
      slips: [],
    },
    {
      question: `Modulo 13 and X³ − ${gamma}, what is the inverse of ${a} + X? Give three coefficients, constant term first.`,
      hint: `The partner of a + X is a² − aX + X², and their product is a³ + ${gamma}. Divide the partner by that number, modulo 13.`,
      answer: invertBlock([a, 1, 0], gamma, 13).inverse ?? [],
      modulus: 13,
      slips: [[[a * a, -a, 1], 'That is the partner. Now divide it.']],
    },
    {
      question: `With q = 97, four coefficients of f·c are ${list(seen.map((x) => mod(x, 97)))}. What are those of the message, each −1, 0 or 1?`,
      hint: 'First bring each into the range ±48. Only then take it modulo 3.',
      answer: centred(seen, 3),
      slips: [
        [seen, 'These are centred. Now take each modulo 3.'],
        [
          centred(
            seen.map((x) => mod(x, 97)),
            3,
          ),
          'Centre first: 97 is no multiple of 3.',
        ],
        [seen.map((x) => mod(x, 3)), 'Write 2 as −1.'],
      ],
    },
  ];
};
