import { createProcessor } from 'nttkit/lab';
import type { ExerciseSet } from '../exercises/exercise.ts';
import { range } from '../numbers.ts';
import { RINGS } from './programs.ts';

export const exercises: ExerciseSet = (random) => {
  const ring = random.pick(['toy', 'ring_lwe_p1', 'ring_lwe_p2'] as const);
  const { n } = RINGS[ring];
  const blocks = range(random.integer(2, 4)).map((i) => `M${i}`);
  const program = [...blocks.map((block) => `LOAD ${block}, a`), `FNTT ${blocks}`].join('\n');
  const { cycles } = createProcessor({ ring, program, polynomials: { a: range(n) } }).run();
  const power = random.integer(2, 4);
  const products = range(power - 1).map(() => 'CMULT M1, M1, M0');
  const steps = ['LOAD M0, a', 'LOAD M1, a', 'FNTT M0, M1', ...products, 'REARRANGE M1', 'INTT M1'];
  const { outputs } = createProcessor({
    ring: 'toy',
    program: [...steps, 'READ M1'].join('\n'),
    polynomials: { a: range(16) },
  }).run();
  return [
    {
      question: `With n = ${n}, how many cycles do the butterflies of FNTT ${blocks.join(', ')} take?`,
      hint: 'A butterfly takes one cycle. Each block has log₂ n stages of n/2 butterflies.',
      answer: [cycles.derived.butterflies],
      slips: [
        [
          [cycles.derived.butterflies / blocks.length],
          'That is one block. Each has its own butterflies.',
        ],
      ],
    },
    {
      question: `Write a program for the toy ring that raises the input a to the power ${power}. What are the first two coefficients that READ gives?`,
      hint: 'Start from the example Multiply. Load a twice, and repeat the CMULT before you transform back.',
      answer: outputs[0]?.coefficients.slice(0, 2) ?? [],
      slips: [],
    },
  ];
};
