/** What the entries share. The build makes one file of it, and points their imports there. */
export { host } from '#host';
export * from './errors.js';
export * from './arena.js';
export * from './bytes.js';
export * from './choices.js';
export * from './failures.js';
export * from './fields.js';
export * from './load.js';
export * from './marshal.js';
export * from './names.js';
export * from './options.js';
export * from './random.js';
export * from './relaxed.js';
export * from './scheme.js';
export * from './surplus.js';
export * from './wasm.js';
export * from './wasm-text.js';
