/** The course. A chapter's body is the `Chapter.tsx` in the folder that its path names. */

export interface Chapter {
  readonly path: string;
  readonly part: string;
  readonly label: string;
  readonly title: string;
  readonly summary: string;
}

const PARTS: Record<string, Omit<Chapter, 'part'>[]> = {
  'Multiply fast': [
    {
      path: 'why',
      label: 'Why',
      title: 'Why polynomials, and why they are slow',
      summary: 'Multiply two small polynomials by hand, and see the sign flip on wrap-around.',
    },
    {
      path: 'ntt',
      label: 'The NTT',
      title: 'The NTT, stage by stage',
      summary: 'Step through every butterfly, from eight coefficients up to a thousand.',
    },
    {
      path: 'reduction',
      label: 'Reduction',
      title: 'Reducing without dividing',
      summary: 'Montgomery, Barrett and K-RED, and how values are kept inside a vector lane.',
    },
    {
      path: 'nussbaumer',
      label: 'Nussbaumer',
      title: 'Nussbaumer: a transform without twiddles',
      summary: 'Rotations take the place of multiplications, for any odd modulus.',
    },
  ],
  'Hide a secret': [
    {
      path: 'hard',
      label: 'Lattices',
      title: 'Why it is hard',
      summary: 'Bend a lattice until rounding misses, and add noise until elimination fails.',
    },
    {
      path: 'sampling',
      label: 'Sampling',
      title: 'Sampling the noise',
      summary: 'Two ways to turn coins into noise, and what a stopwatch learns from each.',
    },
    {
      path: 'processor',
      label: 'Processor',
      title: 'A processor for Ring-LWE',
      summary: 'Edit and step a program, and watch memory words swap and cycles add up.',
    },
    {
      path: 'exchange',
      label: 'Key exchange',
      title: 'A key exchange',
      summary: 'Alice and Bob nearly agree, then agree exactly, until you add too much noise.',
    },
  ],
  'Build the real thing': [
    {
      path: 'ml-kem',
      label: 'ML-KEM',
      title: 'ML-KEM, end to end',
      summary: 'Send your own message through the standard, at toy size and at real size.',
    },
    {
      path: 'nttru',
      label: 'NTTRU',
      title: 'NTTRU: a key that is a fraction',
      summary: 'Split a trinomial, invert block by block, and decrypt by a remainder modulo 3.',
    },
    {
      path: 'signatures',
      label: 'Signatures',
      title: 'Signatures that give nothing away',
      summary: 'Why ML-DSA throws attempts away, and how its secret leaks if it does not.',
    },
    {
      path: 'workshop',
      label: 'Workshop',
      title: 'Write your own NTT',
      summary: 'Five small functions, from a modular product to a whole product in ML-DSA’s ring.',
    },
    {
      path: 'race',
      label: 'Race',
      title: 'The race',
      summary: 'Time every scheme and every multiplication on every backend, on your own machine.',
    },
  ],
};

export const CHAPTERS: readonly Chapter[] = Object.entries(PARTS).flatMap(([part, chapters]) =>
  chapters.map((chapter) => ({ ...chapter, part })),
);

/** By chapter, figures in an order in which each is drawn from all those before it. */
const CHAINS: Record<string, string[][]> = {
  exchange: ['nearly', 'reconciliation'].map((id) => ['exchange', id]),
  'ml-kem': ['encrypt', 'compress', 'decrypt', 'budget', 'again'].map((id) => ['keys', id]),
  workshop: [['inputs', 'mulMod', 'butterfly', 'forward', 'inverse', 'multiply']],
  race: [['race', 'compare']],
};

/** The figures whose state a link to one must carry, itself among them. */
export function figuresBehind(path: string, id: string): string[] {
  const chains = Object.hasOwn(CHAINS, path) ? CHAINS[path] : [];
  const chain = chains?.find((each) => each.includes(id)) ?? [id];
  return chain.slice(0, chain.indexOf(id) + 1);
}
