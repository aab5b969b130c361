// The modules as they are shipped, and what they make of the sample calls.
import { join } from 'node:path';
import { FAMILIES } from '../../tools/records/families.ts';
import { sampleCalls } from '../../tools/replay/samples.ts';
import { wasmModules } from '../../tools/build/embed.ts';
import { exportsEngine } from '../../packages/js/src/runtime/wasm.ts';
import { wasmEngine } from '../../tools/wasm/engine.ts';
import { ROOT } from '../../tools/project.ts';
import { hash, hex } from '../support/data.ts';

const shipped = wasmModules();

export const moduleOf = (family, backend) => shipped.get(`${family.name}.${backend}`);

export async function engineOf(family, backend) {
  if (backend !== 'js') return wasmEngine(backend, moduleOf(family, backend));
  const { instantiate } = await import(join(ROOT, 'dist/browser', `${family.name}.js.js`));
  return exportsEngine(backend, instantiate());
}

export const resultsOn = async (family, backend) =>
  Array.from(
    sampleCalls(family, await engineOf(family, backend), 2),
    ({ name, status, after }) => `${name} ${status} ${hex(hash('sha256', after)).slice(0, 16)}`,
  );

export const allResultsOn = (backend) =>
  Promise.all(FAMILIES.map((family) => resultsOn(family, backend)));
