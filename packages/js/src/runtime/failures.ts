/** What it means when code does not load. */
import { NttkitError, reasonOf } from './errors.js';

export function diagnose(error: unknown): string {
  if (typeof WebAssembly === 'undefined') return 'WebAssembly is missing or switched off here';
  const reason = reasonOf(error);
  // Engines differ in the error's type, and agree only in these words.
  if (/main thread/.test(reason)) return `${reason} Use a Worker, or Chromium 115 or later`;
  if (!/policy|CSP|embedder/i.test(reason))
    return `WebAssembly with SIMD cannot run here (${reason})`;
  // Only pages and their workers have a location, and a policy.
  const cure =
    'location' in globalThis
      ? "A Content-Security-Policy must allow 'wasm-unsafe-eval'"
      : "An edge runtime needs the export condition 'edge-light' or 'workerd'";
  return `Compiling WebAssembly is forbidden here (${reason}). ${cure}`;
}

/** A full stack is no fault of a backend, and must not pin a slower one. Firefox has its own name. */
export const isOverflow = (error: unknown): boolean =>
  /call stack|too much recursion/.test(reasonOf(error));

/** Engines differ in what they throw when they have no memory for an instance. */
export const isExhaustion = (error: unknown): boolean =>
  /out of memory|allocat/i.test(reasonOf(error));

/** The error for code that did not load. Memory may be had later, and is no fault of a backend. */
export const notLoaded = (message: string, cause: unknown): NttkitError =>
  isExhaustion(cause)
    ? new NttkitError('OUT_OF_MEMORY', `WebAssembly got no memory: ${reasonOf(cause)}`, { cause })
    : new NttkitError('NO_BACKEND', message, { cause });
