/** A byte input. The library reads exactly these bytes and never changes them. */
export type BytesLike = Uint8Array | ArrayBuffer;

/**
 * A byte output: a fresh array with a buffer of its own. This is `Uint8Array<ArrayBuffer>`, spelled
 * so that TypeScript before 5.7 can read it.
 */
export type Bytes = ReturnType<typeof Uint8Array.of>;

/** Later releases may add backends. */
export type BackendName =
  'avx512' | 'avx2' | 'neon' | 'native-scalar' | 'simd128' | 'wasm-scalar' | 'js';

/** How far a scheme can be relied on. Later releases may add statuses. */
export type Status = 'standard' | 'draft' | 'research' | 'study';

/** What every scheme has. */
export interface Scheme {
  readonly name: string;
  readonly status: Status;
  /** The backend in use. Reading it loads that backend. */
  readonly backend: BackendName;
}
