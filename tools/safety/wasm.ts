/** The wasm modules, in the very bytes that we ship, and their translations into JavaScript. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Engine } from '../../packages/js/src/runtime/engine.ts';
import { exportsEngine } from '../../packages/js/src/runtime/wasm.ts';
import { wasmEngine } from '../wasm/engine.ts';
import { wasmModules } from '../build/embed.ts';
import { WASM_BACKENDS, WASM_FLAGS } from '../build/targets.ts';
import type { WasmBackend } from '../build/targets.ts';
import type { Family } from '../records/describe.ts';
import { ROOT } from '../project.ts';
import { runFrame } from '../replay/frames.ts';
import type { Recorded } from '../replay/record.ts';
import { oneOfEachKind } from '../replay/samples.ts';
import { readModule } from '../wasm/binary.ts';
import { callsOf } from './calls.ts';
import type { Options } from './checks.ts';
import { cover } from './coverage.ts';
import { fused } from './fused.ts';
import { PLANTED, PLANTED_SOURCES, expectSymptoms } from './planted.ts';
import { buildWasm } from './programs.ts';
import { compareTraces } from './traces.ts';
import { isDivision, tracer } from './wasm/instrument.ts';

let shipped: ReturnType<typeof wasmModules> | undefined;

export const moduleOf = (family: Family, backend: WasmBackend): Buffer<ArrayBuffer> =>
  (shipped ??= wasmModules()).get(`${family.name}.${backend}`) as Buffer<ArrayBuffer>;

/** Each form in which an engine may get the module. */
function formsOf(family: Family, backend: WasmBackend): Buffer<ArrayBuffer>[] {
  const code = moduleOf(family, backend);
  return family.fuses && backend === 'simd128' ? [code, fused(code)] : [code];
}

export async function enginesOf(family: Family, backend: WasmBackend | 'js'): Promise<Engine[]> {
  if (backend !== 'js') return formsOf(family, backend).map((code) => wasmEngine(backend, code));
  const { instantiate } = await import(
    pathToFileURL(join(ROOT, 'dist/browser', `${family.name}.js.js`)).href
  );
  return [exportsEngine(backend, instantiate())];
}

/** Memory that is just as it was before the first call holds no secret, in any form. */
export function replayOn(engine: Engine, calls: Recorded[]): string[] {
  const largest = Math.max(0, ...calls.map(({ before }) => before.length));
  const memory = Buffer.from(engine.memory(largest).buffer);
  const pristine = Buffer.from(memory);
  return calls.map(({ name, status, before, after }) => {
    const result = runFrame(engine, before);
    const same =
      result.status === status && Buffer.from(after).equals(result.after.subarray(0, after.length));
    assert.ok(same, `${name} on ${engine.backend} differs from the record`);
    assert.ok(memory.equals(pristine), `${name} left something in memory`);
    return name;
  });
}

function scan(family: Family, code: Uint8Array): string[] {
  const divides = readModule(code).functions.some((f) => f.code.some(({ op }) => isDivision(op)));
  assert.ok(family.divides || !divides, `${family.name} has a division`);
  return family.operations.map(({ name }) => name);
}

const plantedModule = (): Promise<Buffer<ArrayBuffer>> =>
  buildWasm('planted', join(PLANTED_SOURCES, 'planted.c'), PLANTED, WASM_FLAGS.simd128);

/** The right results, and nothing left in memory. */
export async function modules({ families, long }: Options): Promise<void> {
  for (const backend of [...WASM_BACKENDS, 'js'] as const) {
    const replayed = [];
    for (const family of families) {
      const calls = backend === 'js' && !long ? oneOfEachKind(callsOf(family)) : callsOf(family);
      for (const engine of await enginesOf(family, backend))
        replayed.push(...replayOn(engine, calls));
    }
    for (const row of ['Same results', 'Nothing left behind'] as const)
      cover(row, { backend, label: backend, families }, replayed, 'calls');
  }
  const [code, residue] = [await plantedModule(), /left something/];
  await expectSymptoms({ static_copy: residue, write_below_stack: residue }, async (calls) =>
    replayOn(wasmEngine('simd128', code), calls),
  );
  console.log('  found the planted static_copy, write_below_stack');
}

/** No branch, address or division depends on a secret. */
export async function wasm({ families, long }: Options): Promise<void> {
  for (const backend of WASM_BACKENDS) {
    const [scanned, pairs]: [string[], string[]] = [[], []];
    for (const family of families.filter(({ variableTime }) => !variableTime)) {
      for (const code of formsOf(family, backend)) {
        scanned.push(...scan(family, code));
        pairs.push(...(await compareTraces(tracer(code), callsOf(family), long)));
      }
    }
    const subject = { backend, label: backend, families };
    cover('Division scan', subject, scanned, 'entries');
    cover('Equal traces', subject, pairs, 'pairs');
  }
  const code = await plantedModule();
  const leaks = ['branch', 'address', 'dividend', 'divisor', 'length', 'selection'];
  const symptoms = Object.fromEntries(leaks.map((name) => [name, /depends on a secret/]));
  await expectSymptoms(symptoms, (calls) => compareTraces(tracer(code), calls, false));
  assert.throws(() => scan(PLANTED, code), /has a division/);
  console.log(`  found the planted ${leaks.join(', ')}`);
}
