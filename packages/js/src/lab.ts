/** Look inside the algorithms, and reproduce the papers' tables. Nothing here keeps a secret. */
export { NttkitError } from './errors.js';
