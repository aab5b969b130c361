import type { BackendName } from './types.js';

/** Fastest first. */
export const BACKENDS: readonly BackendName[] = [
  'avx512',
  'avx2',
  'neon',
  'simd128',
  'native-scalar',
  'wasm-scalar',
  'js',
];

export const isBackendName = (name: unknown): name is BackendName =>
  BACKENDS.includes(name as BackendName);

export type NativeName = Exclude<BackendName, 'simd128' | 'wasm-scalar' | 'js'>;

export const isNative = (name: BackendName): name is NativeName =>
  name !== 'simd128' && name !== 'wasm-scalar' && name !== 'js';
