/** `npm run test:c`, on Linux. SECURITY.md describes the checks. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { machine } from 'node:os';
import { join } from 'node:path';
import { buildAddon } from '../build/addon.ts';
import { CLANG, TARGETS } from '../build/targets.ts';
import type { Family } from '../records/describe.ts';
import { PROBES } from '../records/families.ts';
import { ROOT, inParallel, run } from '../project.ts';
import { encodeCalls } from '../replay/record.ts';
import type { Recorded } from '../replay/record.ts';
import { oneOfEachKind, recordCalls } from '../replay/samples.ts';
import { allCallsOf, callsOf, callsOfTests, ownedBy } from './calls.ts';
import { runChecks } from './checks.ts';
import type { Options } from './checks.ts';
import { cannotCover, report } from './coverage.ts';
import { mutants } from './mutants.ts';
import { runUnderBochs } from './native/bochs.ts';
import type { Job } from './native/bochs.ts';
import {
  OWN,
  buildsFor,
  canRun,
  coverUnits,
  runsHere,
  shipped,
  underQemu,
  unitsOf,
} from './native/builds.ts';
import { replay, replayWith } from './native/replay.ts';
import { SANITIZE, sanitized, sanitizedToEmulate } from './native/sanitizers.ts';
import {
  expectFound,
  plantedBuild,
  plantedCalls,
  plantedSanitized,
  plantedToEmulate,
} from './planted.ts';
import type { Command } from './programs.ts';
import { modules } from './wasm.ts';

const OTHERS = TARGETS.filter((target) => target !== OWN);
const REPLAYED = {
  rows: ['Same results' as const, 'Nothing left behind' as const],
  counted: 'calls',
};

const fewCalls = (family: Family): Recorded[] => oneOfEachKind(callsOf(family));

async function gcc(options: Options): Promise<void> {
  const calls = (family: Family): Recorded[] =>
    options.long ? recordCalls(family, 5) : allCallsOf(family);
  for await (const build of buildsFor(options, [OWN]))
    await coverUnits(build, REPLAYED, (unit) => replay(unit, calls(unit.family), 'stack'));
  await expectFound(
    await plantedBuild(OWN),
    { shallow_wipe: /bytes of stack and wipes/ },
    (unit, own) => replay(unit, own, 'stack'),
  );
}

async function cross({ families, long }: Options): Promise<void> {
  if (families.length === 0) return;
  for (const target of OTHERS) {
    await coverUnits(await shipped(target, families), REPLAYED, (unit) =>
      replay(unit, (long ? allCallsOf : fewCalls)(unit.family), 'stack'),
    );
  }
  // These lack what the fastest backends need, so the others must do without it.
  await inParallel(TARGETS, async (target) => {
    const cpu = target.arch === 'arm64' ? 'cortex-a53' : 'Nehalem';
    const calls = families.flatMap(fewCalls).filter(({ name }) => !name.endsWith('_many'));
    await replayWith(underQemu(target, cpu, [(await shipped(target, families)).output]), calls);
    report(`${calls.length} calls on each variant that a ${cpu} accepts`);
  });
}

/** At most this many calls with the same operation and status, evenly spread. */
function thinned(calls: Recorded[], most: number): Recorded[] {
  const groups = new Map<string, Recorded[]>();
  for (const call of calls) {
    const key = `${call.name} ${call.status}`;
    if (!groups.get(key)?.push(call)) groups.set(key, [call]);
  }
  return [...groups.values()].flatMap((group) =>
    group.filter((_, i) => i % Math.ceil(group.length / most) === 0),
  );
}

/** `npm test` runs them on the variants that this processor picks. This adds the others. */
async function vectors({ families, long }: Options): Promise<void> {
  if (families.length === 0) return;
  const all = await callsOfTests('ACVP|vectors|unlucky| 100 rounds');
  for (const target of TARGETS) {
    const calls = target === OWN || long ? all : thinned(all, 12);
    const units = unitsOf(await shipped(target, families));
    let count = 0;
    await inParallel(units, async (unit) => {
      const own = ownedBy(unit.family, calls);
      if (own.length === 0 || !canRun(target, unit.variant)) return;
      await replay(unit, own);
      count += own.length;
    });
    assert.ok(count > 0, 'these families have no published vectors');
    report(
      `${target.platform}: ${count} replays, of ${calls.length} of the ${all.length} recorded calls`,
    );
  }
}

const UNSOUND = { read_past_frame: /heap-buffer-overflow/, out_of_range: /ILL|TRAP/ };

async function sanitize({ families, long }: Options): Promise<void> {
  if (families.length === 0) return;
  const how = { rows: ['Sanitizers' as const], counted: 'calls' };
  await coverUnits(await sanitized(families), how, (unit) =>
    replay(unit, (long ? allCallsOf : fewCalls)(unit.family)),
  );
  await expectFound(await plantedSanitized(), UNSOUND, replay);
  const backends = new Set(TARGETS.flatMap(({ variants }) => variants.map(({ name }) => name)));
  for (const backend of [...backends].filter((name) => !runsHere(name)))
    cannotCover('Sanitizers', { backend, label: backend, families });
}

/** `sanitize` for `neon`, under qemu. */
async function crossSanitize({ families }: Options): Promise<void> {
  if (families.length === 0) return;
  const how = { rows: ['Sanitizers' as const], counted: 'calls' };
  for (const target of OTHERS) {
    await coverUnits(await sanitizedToEmulate(target, families), how, (unit) =>
      replay(unit, fewCalls(unit.family)),
    );
    await expectFound(await plantedToEmulate(target), UNSOUND, replay);
  }
}

/** The tests of the kernels, on sanitized probes. */
async function probes(): Promise<void> {
  const [name, output] = ['probes-sanitize', join(ROOT, 'build/probes-sanitize.node')];
  await buildAddon({
    name,
    compiler: CLANG,
    flags: SANITIZE,
    only: runsHere,
    families: PROBES,
    output,
  });
  const runtime = `-print-file-name=libclang_rt.asan-${machine()}.so`;
  await run('npx', ['vitest', 'run', 'test/kernels'], {
    NTTKIT_PROBES: output,
    LD_PRELOAD: execFileSync(CLANG, [runtime], { encoding: 'utf8' }).trim(),
    ASAN_OPTIONS: 'detect_leaks=0:handle_segv=0',
  });
  report(`the kernel tests pass on ${PROBES.length} sanitized probes`);
}

/** Only an x86-64 without AVX-512 needs it. */
async function bochs({ families }: Options): Promise<void> {
  if (families.length === 0) return;
  const programs: Record<string, Command> = {
    shipped: [(await shipped(OWN, families)).output, 'stack'],
    sanitized: [(await sanitizedToEmulate(OWN, families)).output],
  };
  const planted: Job = {
    command: [(await plantedToEmulate(OWN)).output, 'avx512'],
    input: encodeCalls(plantedCalls('read_past_frame')),
  };
  const variants = OWN.variants.filter(({ name }) => name === 'avx512');
  await inParallel(variants, async ({ symbol, extension }) => {
    // Bochs 2.7 gets about one fused multiply-add in a thousand wrong, and only IFMA spares rings those.
    const exact = families.filter(({ name }) => extension === 'ifma' || name !== 'ring_lanes');
    const calls = encodeCalls(exact.flatMap(fewCalls));
    const jobs = Object.values(programs).map((program): Job => ({
      command: [...program, symbol],
      input: calls,
    }));
    const [fault, ...outcomes] = await runUnderBochs([planted, ...jobs]);
    assert.match(String(fault?.printed), UNSOUND.read_past_frame);
    for (const [i, { status, printed }] of outcomes.entries()) {
      assert.equal(status, 0, printed);
      report(`${Object.keys(programs)[i]}: ${printed}`);
    }
  });
  console.log('  found the planted read_past_frame');
}

const emulated = OWN.arch === 'x64' && {
  'cross-sanitize': crossSanitize,
  ...(!runsHere('avx512') && { bochs }),
};
await runChecks({ gcc, cross, modules, vectors, sanitize }, { mutants, probes, ...emulated }, [
  'Same results',
  'Nothing left behind',
  'Sanitizers',
]);
