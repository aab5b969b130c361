/* tslint:disable */
/* eslint-disable */

/**
 * The phases and the product, as a JSON pair. Bit i − 1 of `optimisations` is optimisation i.
 * Only the NTT reads ψ.
 */
export function count(algorithm: string, optimisations: number, secondary: string, q: number, psi: number, a: Uint32Array | number[], b: Uint32Array | number[]): string;

export function keygen(ring: string, seed: Uint8Array | number[]): Uint32Array;

/**
 * Table 5 follows the two logarithms.
 */
export function nttru_failure(n: number, q: number, uniform_message: boolean): Float64Array;

export function parse(ring: string, rho: Uint8Array | number[]): Uint32Array;

export function reconciliation_failure(q: number, k: number): Float64Array;

export function ring_lwe_failure(n: number, q: number, s: number, binary_secret: boolean): Float64Array;

/**
 * n, q, ψ and the bytes of a packed polynomial.
 */
export function ring_parameters(ring: string): Uint32Array;

/**
 * As JSON, `Ok` with the state at the nearer of the two limits, or `Err` with the first mistake.
 */
export function simulate(ring: string, program: string, names: string, values: Uint32Array | number[], message: Uint8Array | number[], coins: Uint8Array | number[], steps: number, instructions: number): string;

export function unpack_polynomial(ring: string, packed: Uint8Array | number[]): Uint32Array;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly count: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number, k: number) => [number, number];
    readonly keygen: (a: number, b: number, c: number, d: number) => [number, number];
    readonly nttru_failure: (a: number, b: number, c: number) => [number, number];
    readonly parse: (a: number, b: number, c: number, d: number) => [number, number];
    readonly reconciliation_failure: (a: number, b: number) => [number, number];
    readonly ring_lwe_failure: (a: number, b: number, c: number, d: number) => [number, number];
    readonly ring_parameters: (a: number, b: number) => [number, number];
    readonly simulate: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number, i: number, j: number, k: number, l: number, m: number, n: number) => [number, number];
    readonly unpack_polynomial: (a: number, b: number, c: number, d: number) => [number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
