// Loads the probes, which open the C kernels to tests and benchmarks.
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableBackends } from 'nttkit/backends';
import { addonEngine } from '../../packages/js/src/runtime/addon.ts';
import { operation } from '../../packages/js/src/runtime/marshal.ts';
import { isNative } from '../../packages/js/src/runtime/names.ts';
import { wasmEngine } from '../../tools/wasm/engine.ts';
import { modulePath } from '../../tools/wasm/modules.ts';
import { PROBE_ADDON } from '../../tools/project.ts';

const addon = process.env.NTTKIT_PROBES ?? PROBE_ADDON;

/** `js` is too slow for the long tests, so runtime/wasm-slow.test.ts compares it with its wasm. */
export const backends = (await availableBackends()).filter(
  (name) => name !== 'js' && (!isNative(name) || existsSync(addon)),
);

export function probeEngine(family, backend) {
  if (isNative(backend))
    return addonEngine(createRequire(import.meta.url)(addon), backend, `${family}_probe`);
  return wasmEngine(backend, readFileSync(modulePath({ name: `${family}_probe` }, backend)));
}

/** A typed array's bytes, padded with zeros, or a number as the word or the unsigned integer that fills the field. */
export function toField(value, { bytes, word, resident, variable, or }) {
  if (word || resident) return value;
  if (typeof value === 'number') return new Uint8Array(Uint32Array.of(value).buffer, 0, bytes);
  const given = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return variable || or || !(given.length < bytes) ? given : Buffer.concat([given], bytes);
}

/** Each of the operations as a function from its inputs, and sizes of variable outputs, to a list of outputs. */
export function loadProbe(family, operations, backend) {
  const engine = probeEngine(family, backend);
  const calls = Object.entries(operations).map(([name, described]) => {
    const call = operation(() => engine, described);
    const fields = described.inputs.slice(0, -1);
    const once = (...given) =>
      call(...fields.map((field, i) => toField(given[i], field)), 1, ...given.slice(fields.length));
    return [name, once];
  });
  return Object.fromEntries(calls);
}

export const int16s = (bytes) => [...new Int16Array(bytes.buffer)];
export const int32s = (bytes) => [...new Int32Array(bytes.buffer)];
