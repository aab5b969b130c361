/** Look inside the algorithms, and reproduce the papers' tables. Nothing here keeps a secret. */
import { exact } from '../../runtime/surplus.js';
import * as counts from './counts.js';
import * as exchange from './exchange.js';
import * as failure from './failure.js';
import * as processor from './processor.js';
import * as reductions from './reductions.js';
import * as transform from './transform.js';

export { NttkitError } from '../../runtime/errors.js';
export type * from './counts-types.js';
export type { FailureBound } from './failure.js';
export { processorPrograms } from './processor-programs.js';
export type * from './processor-types.js';
export type * from './traces-types.js';

export const traceExchange = /* @__PURE__ */ exact('traceExchange', exchange.traceExchange);

/** The results are C's, and the steps on the way follow from them. */
export const traceReductions = /* @__PURE__ */ exact('traceReductions', reductions.traceReductions);

/** Runs one transform on the scalar C kernel, and returns every stage and butterfly. */
export const traceTransform = /* @__PURE__ */ exact('traceTransform', transform.traceTransform);

/** Multiplies two polynomials modulo X^n + 1, and counts what that took. */
export const countOperations = /* @__PURE__ */ exact('countOperations', counts.countOperations);

/** Assembles a program, and gives a processor that stands at its start. */
export const createProcessor = /* @__PURE__ */ exact('createProcessor', processor.createProcessor);

/** The bounds of NTTRU's Lemma 4, by default for its own parameters. */
export const nttruFailure = /* @__PURE__ */ exact('nttruFailure', failure.nttruFailure, 1);

/** Upper bounds for NewHope's reconciliation of 256 key bits, with n = 1024. */
export const reconciliationFailure = /* @__PURE__ */ exact(
  'reconciliationFailure',
  failure.reconciliationFailure,
);

/** Roy et al.'s decryption, for a random key and message. `log2Each` is the probability itself. */
export const ringLweFailure = /* @__PURE__ */ exact('ringLweFailure', failure.ringLweFailure);
