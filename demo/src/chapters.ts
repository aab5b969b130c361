import { lazy } from 'react';
import type { ComponentType } from 'react';

export interface Chapter {
  readonly path: string;
  readonly label: string;
  readonly title: string;
  readonly summary: string;
  readonly Body: ComponentType;
}

export const CHAPTERS: readonly Chapter[] = [
  {
    path: 'why',
    label: 'Why',
    title: 'Why polynomials, and why they are slow',
    summary: 'Multiply two small polynomials by hand, and see the sign flip on wrap-around.',
    Body: lazy(() => import('./why/Chapter.tsx')),
  },
  {
    path: 'ntt',
    label: 'The NTT',
    title: 'The NTT, stage by stage',
    summary: 'Step through every butterfly, from eight coefficients up to a thousand.',
    Body: lazy(() => import('./ntt/Chapter.tsx')),
  },
  {
    path: 'reduction',
    label: 'Reduction',
    title: 'Reducing without dividing',
    summary: 'Montgomery, Barrett and K-RED, and how values are kept inside a vector lane.',
    Body: lazy(() => import('./reduction/Chapter.tsx')),
  },
  {
    path: 'nussbaumer',
    label: 'Nussbaumer',
    title: 'Nussbaumer: a transform without twiddles',
    summary: 'Rotations take the place of multiplications, for any odd modulus.',
    Body: lazy(() => import('./nussbaumer/Chapter.tsx')),
  },
  {
    path: 'processor',
    label: 'Processor',
    title: 'A processor for Ring-LWE',
    summary: 'Edit and step a program, and watch memory words swap and cycles add up.',
    Body: lazy(() => import('./processor/Chapter.tsx')),
  },
  {
    path: 'exchange',
    label: 'Key exchange',
    title: 'A key exchange',
    summary: 'Alice and Bob nearly agree, then agree exactly, until you add too much noise.',
    Body: lazy(() => import('./exchange/Chapter.tsx')),
  },
  {
    path: 'race',
    label: 'Race',
    title: 'The race',
    summary: 'Time every scheme and every multiplication on every backend, on your own machine.',
    Body: lazy(() => import('./race/Chapter.tsx')),
  },
];
