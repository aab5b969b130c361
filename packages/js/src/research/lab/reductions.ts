/** One product through Montgomery's, Barrett's and Longa and Naehrig's reductions. */
import { lab_reductions } from '../../generated/lab.js';
import { checkNumber } from '../../runtime/choices.js';
import { twoPowerOf } from '../../ring/primes.js';
import { operation } from '../../runtime/marshal.js';
import { optionsOf } from './models-arguments.js';
import { tracingEngine } from './recorder.js';
import type { ReductionOptions, ReductionTrace } from './traces-types.js';
import { checkModulus } from './transform.js';

const reduce = /* @__PURE__ */ operation(tracingEngine, lab_reductions);

const checkMagnitude = (value: unknown, name: string, max: number): number =>
  checkNumber(value, name, `an integer from -${max} to ${max}`, (x) => Math.abs(x) <= max);

export function traceReductions(given: ReductionOptions): ReductionTrace {
  const options = optionsOf(given, ['q', 'a', 'b']);
  const q = checkModulus(options.q);
  const a = checkMagnitude(options.a, 'a', 32767);
  const b = checkMagnitude(options.b, 'b', q - 1);
  const [results] = reduce(new Uint8Array(Int32Array.of(q, a, b).buffer));
  const [montgomery = 0, barrett = 0, kRed = 0] = new Int32Array(results.buffer);
  const product = Math.imul(a, b);
  const m = Math.log2(Number(twoPowerOf(BigInt(q))));
  return {
    product,
    montgomery: { multiple: (product - montgomery * 2 ** 16) / q, result: montgomery },
    barrett: { quotient: (product - barrett) / q, result: barrett },
    kRed: { k: (q - 1) >> m, m, high: product >> m, low: product & (2 ** m - 1), result: kRed },
  };
}
