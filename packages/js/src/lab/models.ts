/** The part of the lab that runs on the Rust crate in packages/wasm/lab. */
export { countOperations } from './counts.js';
export type * from './counts-types.js';
export { nttruFailure, reconciliationFailure, ringLweFailure } from './failure.js';
export type { FailureBound } from './failure.js';
export { createProcessor } from './processor.js';
export { processorPrograms } from './processor-programs.js';
export type * from './processor-types.js';
