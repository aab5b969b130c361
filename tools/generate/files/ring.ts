/** What the C and the TypeScript of nttkit/ring must agree on, and the primes of its CRT. */
import { isPrime, rootOfUnity } from '../../../packages/js/src/ring/primes.ts';
import {
  RING_ALGORITHMS,
  RING_FORMATS,
  RING_LIMITS,
  RING_POLYNOMIALS,
  RING_STEPS,
} from '../../records/ring.ts';
import { cLimits, cNames, constantsModule } from '../enumerations.ts';

/** A trinomial's product is taken modulo X^2n + 1. */
const ROOT_ORDER = 4 * RING_LIMITS.MAX_N;

/** The largest primes that lanes of 32 bits take lazily. */
const primes: bigint[] = [];
for (let p = 2 ** 30 + 1 - ROOT_ORDER; primes.length < RING_LIMITS.MAX_PRIMES; p -= ROOT_ORDER) {
  if (isPrime(BigInt(p))) primes.push(BigInt(p));
}

/** The largest magnitude that the first one, two, ... primes can give back. See src/ring/crt.h. */
const capacities = primes.map((_, i) =>
  primes.slice(0, i + 1).reduce((product, p) => product * Number(p), 0.48),
);

const ringStepsHeader = (): string => `#pragma once

#include "../src/base.h"

typedef enum { ${cNames('RING', [...RING_STEPS, 'STEPS'])} } ring_step;
typedef enum { ${cNames('RING', [...RING_ALGORITHMS, 'ALGORITHMS'])} } ring_algorithm;
enum { ${cNames('RING', [...RING_POLYNOMIALS, 'POLYNOMIALS'])} };
enum { ${cNames('RING', [...RING_FORMATS, 'FORMATS'])} };
enum { ${cLimits('RING', { ...RING_LIMITS, ROOT_ORDER })} };

NK_TABLE_DATA uint32_t RING_PRIMES[] = {${primes.join(', ')}};
NK_TABLE_DATA uint32_t RING_ROOTS[] = {${primes.map((p) => rootOfUnity(p, ROOT_ORDER)).join(', ')}};
`;

const numbered = (names: string[]): [string, number][] => names.map((name, i) => [name, i]);

const ringStepsModule = (): string =>
  constantsModule([
    ...numbered(RING_STEPS),
    ...numbered(RING_FORMATS),
    ...Object.entries(RING_LIMITS).filter(([name]) => name !== 'MAX_PRIMES'),
    ['ALGORITHMS', RING_ALGORITHMS],
    ['POLYNOMIALS', RING_POLYNOMIALS],
    ['CAPACITIES', capacities],
  ]);

export const files = { 'ring_steps.h': ringStepsHeader(), 'ring_steps.ts': ringStepsModule() };
