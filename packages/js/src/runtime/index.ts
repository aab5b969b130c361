/** What the entries share. The build makes one file of it, and points their imports there. */
export { host } from '#host';
export * from '../errors.js';
export * from './batch.js';
export * from './bytes.js';
export * from './engine.js';
export * from './layout.js';
export * from './names.js';
export * from './portable.js';
export * from './prepared-kem.js';
export * from './random.js';
export * from './scheme.js';
export * from './wasm.js';
