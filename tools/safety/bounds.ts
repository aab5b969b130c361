// No value in a transform or a product overflows, whatever the inputs. `bounds` follows intervals
// through the real kernels, and `exhaustive` checks what that assumes of the reductions.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { CLANG, WASM_BACKENDS, WASM_FLAGS } from '../build/targets.ts';
import { scratch } from '../records/describe.ts';
import { callerOf, runFrame } from '../replay/frames.ts';
import { wasmEngine } from '../wasm/engine.ts';
import { CORE, inParallel } from '../project.ts';
import type { WasmBackend } from '../build/targets.ts';
import type { Family, Operation } from '../records/describe.ts';
import type { Frame } from '../replay/frames.ts';
import type { Options } from './checks.ts';
import { report } from './coverage.ts';
import { expectCaught } from './faults.ts';
import type { Edit } from './faults.ts';
import { fused } from './fused.ts';
import { OWN, build, canRun, runsHere, unitsOf } from './native/builds.ts';
import { replay } from './native/replay.ts';
import { buildWasm } from './programs.ts';
import { analyser } from './wasm/analyser.ts';

/** Returns how many claims it proved. */
async function prove(
  subject: string,
  variant: string,
  flags: string[],
  wanted: (name: string) => boolean,
  core = CORE,
): Promise<number> {
  // Unoptimised, the instructions are the operations that the source asks for.
  const link = ['-sSTACK_SIZE=262144', '-sERROR_ON_UNDEFINED_SYMBOLS=0', '-sASSERTIONS=0'];
  const all = ['-O0', '-w', '-DNK_CHECKED', ...flags, ...link];
  const source = join(core, 'test/bounds', `${subject}.c`);
  const { names, analyse } = analyser(await buildWasm('claims', source, undefined, all));
  for (const name of names.filter(wanted)) {
    try {
      analyse(name);
    } catch (cause) {
      throw new Error(`${name}, ${variant}: ${(cause as Error).message}`, { cause });
    }
  }
  return names.filter(wanted).length;
}

/** What claims/<subject>.ts exports. It goes with the C's test/bounds/<subject>.c. */
interface Claims {
  /** The flags of each build. */
  variants: Record<string, string[]>;
  /** Each names the variant and the claim that must catch it. */
  faults: Record<string, { variant: string; claim: string; edit: Edit }>;
}

export async function bounds({ only }: Options): Promise<void> {
  const folder = new URL('claims/', import.meta.url);
  for (const file of readdirSync(folder)) {
    const subject = basename(file, '.ts');
    if (!only(subject)) continue;
    const { variants, faults }: Claims = await import(new URL(file, folder).href);
    for (const [variant, flags] of Object.entries(variants)) {
      const count = await prove(subject, variant, flags, () => true);
      assert.ok(count > 0, `${subject} makes no claim on ${variant}`);
      report(`${subject}, ${variant}: ${count} claims hold`);
    }
    for (const [fault, { variant, claim, edit }] of Object.entries(faults)) {
      await expectCaught(fault, edit, /overflow|range/, (core) =>
        prove(subject, variant, variants[variant] ?? [], (name) => name === `claim_${claim}`, core),
      );
    }
  }
}

/** The one call, on two tables of every 16-bit value. */
const CHECK_ALL: Operation = {
  name: 'check_all',
  call: 'check_all',
  inputs: {},
  outputs: { tables: scratch(2 ** 18, 2 ** 18) },
  stack: 0,
};
const EXHAUSTIVE: Family = {
  name: 'exhaustive',
  headers: [],
  operations: [CHECK_ALL],
  extensions: ['ifma'],
  fuses: true,
};

async function exhaustWasm(backend: WasmBackend, core = CORE): Promise<Frame> {
  const source = join(core, 'test/bounds/exhaustive.c');
  const code = await buildWasm('exhaustive', source, EXHAUSTIVE, [
    ...WASM_FLAGS[backend],
    '-fvectorize',
  ]);
  // The code on doubles comes on top of all the rest.
  const engine = wasmEngine(backend, backend === 'simd128' ? fused(code) : code);
  const frame = callerOf(EXHAUSTIVE, engine).frame(CHECK_ALL, {});
  assert.equal(runFrame(engine, frame.before).status, 0, `a reduction is wrong on ${backend}`);
  return frame;
}

export async function exhaustive({ only }: Options): Promise<void> {
  if (!only(EXHAUSTIVE.name)) return;
  let frame;
  for (const backend of WASM_BACKENDS) {
    frame = await exhaustWasm(backend);
    report(`every 16-bit input on ${backend}`);
  }
  const native = await build({
    target: OWN,
    name: 'safety/exhaustive',
    compiler: CLANG,
    flags: ['-O2'],
    only: runsHere,
    families: [EXHAUSTIVE],
    sources: join(CORE, 'test/bounds'),
  });
  const call = { ...(frame as Frame), status: 0, after: Uint8Array.of() };
  await inParallel(unitsOf(native), async (unit) => {
    if (!canRun(OWN, unit.variant)) return;
    await replay(unit, [call]);
    report(`every 16-bit input on ${unit.variant.symbol}`);
  });
  const slip: Edit = ['src/mlkem/compress.h', 'reciprocal = 10321340', 'reciprocal = 10321330'];
  await expectCaught('rounding-slip', slip, /is wrong/, (core) => exhaustWasm('wasm-scalar', core));
}
