/**
 * Importing this lets every scheme run on `wasm-scalar` or `js` where SIMD or WebAssembly is missing
 * or forbidden. Calls are synchronous, so it has to carry the code of them all.
 */
import { eager } from '../embedded/eager.js';
import { fallbacks } from '../runtime/load.js';

Object.assign(fallbacks, eager);
