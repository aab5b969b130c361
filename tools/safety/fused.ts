/** A module as an engine with relaxed SIMD gets it. */
import assert from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { withRelaxedSimd } from '../../packages/js/src/runtime/relaxed.ts';
import { instantiate } from '../../packages/js/src/runtime/wasm.ts';

export function fused(portable: Buffer<ArrayBuffer>): Buffer<ArrayBuffer> {
  const code = Buffer.from(withRelaxedSimd(new Uint8Array(portable)));
  // Node 20 has it only behind this flag.
  if (!WebAssembly.validate(code)) setFlagsFromString('--experimental-wasm-relaxed-simd');
  const fuses = instantiate(code)['fuses'] as () => number;
  assert.ok(fuses(), 'the checks need a processor with a fused multiply-add');
  return code;
}
