/** A NewHope exchange with both sides in view. */
import { lab_exchange } from '../../generated/lab.js';
import { MAX_NOISE } from '../../generated/lab_constants.js';
import { checkNumber } from '../../runtime/choices.js';
import { operation } from '../../runtime/marshal.js';
import { optionsOf } from './models-arguments.js';
import { tracingEngine } from './recorder.js';
import type { ExchangeOptions, ExchangeSide, ExchangeTrace } from './traces-types.js';
import { checkModulus } from './transform.js';

const N = 1024;
const MAX_Q = 12289;

const exchange = /* @__PURE__ */ operation(tracingEngine, lab_exchange);

const polynomial = (field: Uint8Array, index = 0): number[] => [
  ...new Int16Array(field.buffer, 2 * N * index, N),
];

/** An exchange_side of src/research/lab/exchange.h. */
const sideOf = (field: Uint8Array): ExchangeSide => ({
  secret: polynomial(field, 0),
  error: polynomial(field, 1),
  sent: polynomial(field, 2),
  values: polynomial(field, 3),
  bits: [...field.subarray(8 * N)].flatMap((byte) =>
    Array.from({ length: 8 }, (_, i) => (byte >> i) & 1),
  ),
});

export function traceExchange(given: ExchangeOptions): ExchangeTrace {
  const options = optionsOf(given, ['q', 'k', 'seed']);
  const { q, k, seed } = options;
  checkModulus(q, MAX_Q);
  checkNumber(k, 'k', `an integer from 1 to ${MAX_NOISE}`, (x) => x >= 1 && x <= MAX_NOISE);
  const [a, alice, bob, hints] = exchange(new Uint8Array(Int32Array.of(q, k).buffer), seed);
  return { a: polynomial(a), alice: sideOf(alice), bob: sideOf(bob), hints: polynomial(hints) };
}
