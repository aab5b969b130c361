/** Look inside the algorithms, and reproduce the papers' tables. Nothing here keeps a secret. */
export { NttkitError } from './errors.js';
export { traceExchange } from './lab/exchange.js';
export * from './lab/models.js';
export { traceReductions } from './lab/reductions.js';
export type * from './lab/traces-types.js';
export { traceTransform } from './lab/transform.js';
