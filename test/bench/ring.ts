// Products through nttkit/ring: the algorithms on one ring, and their growth with n.
import { withBackend } from 'nttkit/backends';
import { createRing } from 'nttkit/ring';
import { productCase } from '../../packages/timing/cases.ts';
import { measure } from '../../packages/timing/harness.ts';
import { backends } from '../support/probe.ts';

const ALGORITHMS = ['ntt', 'k-red', 'compact', 'nussbaumer', 'karatsuba', 'schoolbook'];

async function ringCase(id, options, backend) {
  const other = options.algorithm === 'ntt' ? 'nussbaumer' : 'ntt';
  const ring = await withBackend(createRing(options), backend);
  return productCase(id, ring, createRing({ ...options, algorithm: other }));
}

export async function measureRings(rounds) {
  const oneRing = [];
  for (const backend of backends) {
    for (const algorithm of ALGORITHMS) {
      oneRing.push(
        await ringCase(`${algorithm} @ ${backend}`, { n: 1024, q: 12289, algorithm }, backend),
      );
    }
  }
  const growth = [];
  const q = 2013265921;
  for (let n = 8; n <= 32768; n *= 2) {
    for (const algorithm of ALGORITHMS.slice(0, n > 4096 ? -1 : undefined)) {
      growth.push(await ringCase(`n = ${n} @ ${algorithm}`, { n, q, algorithm }, backends[0]));
    }
  }
  const samples = await measure(growth, { rounds, slice: 5 });
  for (let n = 8; n <= 32768; n *= 2) {
    samples[`n = ${n} @ ntt, ns per n·log₂n`] = samples[`n = ${n} @ ntt`].map(
      (time) => (1000 * time) / n / Math.log2(n),
    );
  }
  return [
    ['A product with n = 1024 and q = 12289', await measure(oneRing, { rounds })],
    [`A product with q = ${q}, on ${backends[0]}`, samples],
  ];
}
