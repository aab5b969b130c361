/**
 * libFuzzer, under ASan and UBSan and with the stated ranges asserted. Every shipped backend must
 * then give the same result on each input that it kept.
 */
import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { HEADER_BYTES } from '../../packages/js/src/runtime/fields.ts';
import { TARGETS, WASM_BACKENDS } from '../build/targets.ts';
import type { Family } from '../records/describe.ts';
import { inParallel } from '../project.ts';
import type { Sample, Span } from '../replay/frames.ts';
import { decodeCalls, encodeCalls } from '../replay/record.ts';
import type { Recorded } from '../replay/record.ts';
import { oneOfEachKind } from '../replay/samples.ts';
import { callsOf } from './calls.ts';
import type { Options } from './checks.ts';
import { cover, report } from './coverage.ts';
import { coverUnits, link, shipped } from './native/builds.ts';
import type { Build } from './native/builds.ts';
import { replay } from './native/replay.ts';
import { sanitized } from './native/sanitizers.ts';
import { expectSymptoms, plantedSanitized } from './planted.ts';
import { runProgram } from './programs.ts';
import { enginesOf, replayOn } from './wasm.ts';

/** A valid call, and the part of its frame that an input replaces. */
interface Template {
  call: Sample;
  window: Span;
}

const wholeInput = (call: Sample): Template => {
  const end = call.fields.find(({ input }) => !input)?.offset ?? call.before.length;
  const start =
    call.fields.find(({ input, resident }) => input && !resident)?.offset ?? HEADER_BYTES;
  return { call, window: [start, Math.max(0, Math.min(end - start, 2 ** 14))] };
};

/** A signature's hints, and a point, lie at one end of a field in which changes would seldom find them. */
const END_BYTES = 100;

function parsedEnds(call: Sample): Template[] {
  if (!/_(verify_prepared|decapsulate_prepared|prepare|accept|finish)$/.test(call.name)) return [];
  const parsed = ['signature', 'cipherText', 'publicKey', 'message', 'reply'];
  return call.fields
    .filter(({ name, input, bytes }) => input && parsed.includes(name) && bytes > 4 * END_BYTES)
    .flatMap(({ offset, bytes }) => [offset, offset + bytes - END_BYTES])
    .map((start) => ({ call, window: [start, END_BYTES] }));
}

/** Gives the calls that reached new code. */
async function runFuzzer(
  program: string,
  name: string,
  templates: Template[],
  limit: string[],
): Promise<Recorded[]> {
  const folder = join(dirname(program), `fuzz-${name}`);
  const [corpus, file, record] = [
    join(folder, 'corpus'),
    join(folder, 'templates'),
    join(folder, 'record'),
  ];
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(corpus, { recursive: true });
  const encoded = templates.map(({ call, window }, i) => {
    const [start, bytes] = window;
    const input = Buffer.concat([Buffer.of(i, i >> 8), call.before.subarray(start, start + bytes)]);
    writeFileSync(join(corpus, `seed-${i}`), input);
    const kept = call.fields.filter((field) => !field.input || field.resident);
    return {
      ...call,
      secrets: [window, ...kept.map((field): Span => [field.offset, field.bytes])],
    };
  });
  writeFileSync(file, encodeCalls(encoded));
  const options = [
    ...limit,
    '-timeout=600',
    '-verbosity=0',
    '-print_final_stats=1',
    `-artifact_prefix=${folder}/`,
  ];
  const printed = await runProgram([program, ...options, corpus], '', { NK_TEMPLATES: file });
  await runProgram([program, '-runs=0', corpus], '', { NK_TEMPLATES: file, NK_RECORD: record });
  const calls = [...decodeCalls(readFileSync(record))];
  const [, runs] = /number_of_executed_units: (\d+)/.exec(printed) ?? [];
  assert.ok(Number(runs) > templates.length, `the fuzzer made no input for ${name}`);
  if (name !== 'planted')
    report(`${name}: ${runs} runs on ${templates.length} templates, ${calls.length} inputs kept`);
  return calls;
}

const fuzzer = (build: Build): Promise<string> =>
  link(build, 'fuzz.c', 'fuzz', ['-fsanitize=fuzzer']);

export async function fuzz({ families, long, seconds }: Options): Promise<void> {
  if (families.length === 0) return;
  const program = await fuzzer(await sanitized(families));
  const limit = seconds
    ? [`-max_total_time=${seconds}`]
    : ['-seed=1', `-runs=${long ? 50_000 : 2000}`];
  const kept = new Map<Family, Recorded[]>();
  await inParallel(families, async (family) => {
    const calls = oneOfEachKind(callsOf(family).filter(({ honest }) => honest));
    const found = await runFuzzer(program, family.name, calls.map(wholeInput), limit);
    if (family.parses)
      found.push(
        ...(await runFuzzer(program, `${family.name}-parsers`, calls.flatMap(parsedEnds), limit)),
      );
    kept.set(family, found);
  });

  const keptOf = (family: Family): Recorded[] => kept.get(family) ?? [];
  for (const target of TARGETS) {
    const how = { rows: ['Fuzzed inputs' as const], counted: 'calls' };
    await coverUnits(await shipped(target, families), how, (unit) =>
      replay(unit, keptOf(unit.family)),
    );
  }
  for (const backend of [...WASM_BACKENDS, 'js'] as const) {
    const work = [];
    for (const family of families)
      for (const engine of await enginesOf(family, backend))
        work.push(...replayOn(engine, keptOf(family)));
    cover('Fuzzed inputs', { backend, label: backend, families }, work, 'calls');
  }

  const planted = await fuzzer(await plantedSanitized());
  await expectSymptoms({ rare_overflow: /signed integer overflow/ }, (calls) =>
    runFuzzer(planted, 'planted', calls.map(wholeInput), ['-seed=1', '-runs=100000']),
  );
  console.log('  found the planted rare_overflow');
}
