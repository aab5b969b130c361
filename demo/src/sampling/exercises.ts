import type { ExerciseSet } from '../exercises/exercise.ts';
import { at, range, sum } from '../numbers.ts';

export const exercises: ExerciseSet = (random) => {
  const coins = random.integers(8, 0, 1);
  const [k, value] = [random.integer(2, 3), random.integer(0, 2)];
  const ones = (x: number): number => sum(range(k).map((i) => (x >> i) & 1));
  const share = 2 * random.integer(2, 14) + 1;
  const digits = [...share.toString(2).padStart(5, '0')];
  return [
    {
      question: `What does ψ4 make of the coins ${coins.join(' ')}?`,
      hint: 'Count the ones among the first four, and take away the ones among the last four.',
      answer: [sum(coins.slice(0, 4)) - sum(coins.slice(4))],
      slips: [[[sum(coins)], 'The last four count against the first four.']],
    },
    {
      question: `ψ${k} tosses ${2 * k} coins, which can fall in ${4 ** k} ways. How many of them give the value ${value}?`,
      hint: `Turn the second half of the coins over. The value is then the number of ones among all ${2 * k}, less ${k}.`,
      answer: [range(4 ** k).filter((x) => ones(x) - ones(x >> k) === value).length],
      slips: [],
    },
    {
      question: `In a Knuth-Yao tree, a value has the probability ${share}/32. In which levels are its leaves? Give them in rising order.`,
      hint: `A leaf in level i is reached with probability 1/2ⁱ. Write ${share}/32 as a sum of different such fractions.`,
      answer: range(5).flatMap((i) => (at(digits, i) === '1' ? [i + 1] : [])),
      slips: [
        [
          range(5).flatMap((i) => (at(digits, 4 - i) === '1' ? [i + 1] : [])),
          'Level 1 stands for 1/2, and level 5 for 1/32.',
        ],
      ],
    },
  ];
};
