// After dudect (Reparaz, Balasch and Verbauwhede): an operation is timed on a fixed input and on
// random ones, in random order, and Welch's t-test asks whether the two means differ. It sees what
// the processor and the JIT really do, but finding nothing proves nothing.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { loadavg } from 'node:os';
import { WASM_BACKENDS, WASM_FLAGS, variantsFor } from '../build/targets.ts';
import { FAMILIES } from '../records/families.ts';
import { P256, P384 } from '../records/hybrid.ts';
import { mlKem } from '../records/ml-kem.ts';
import { addonEngine } from '../../packages/js/src/runtime/addon.ts';
import { wasmEngine } from '../wasm/engine.ts';
import { ADDON } from '../project.ts';
import { join } from 'node:path';
import type { Engine } from '../../packages/js/src/runtime/engine.ts';
import type { NativeName } from '../../packages/js/src/runtime/names.ts';
import type { Family } from '../records/describe.ts';
import type { PlacedField, Sample, Span } from '../replay/frames.ts';
import type { Options } from './checks.ts';
import { report } from './coverage.ts';
import type { Edit } from './faults.ts';
import { buildWasm } from './programs.ts';
import { callsOf } from './calls.ts';
import { expectCaught } from './faults.ts';
import { moduleOf } from './wasm.ts';

const THRESHOLD = 4.5;
const BATCH = 256;
/** Interruptions only ever add time, so the test is repeated on the quickest part of the samples. */
const CROPS = [0.1, 0.25, 0.5, 0.75, 0.9];

const DECAPSULATED = 'const uint32_t differ = (uint32_t)difference_mask(c, c_prime, bytes);';
const SLOW_REJECTION: Edit = [
  'src/mlkem/internal.h',
  DECAPSULATED,
  `${DECAPSULATED} for (volatile uint32_t i = differ & 31; i > 0; i--) {}`,
];

interface Timed {
  time: number;
  kind?: number;
}

function welch(samples: Timed[]): number {
  const summary = (kind: number): { mean: number; error: number; count: number } => {
    const times = samples.filter((sample) => sample.kind === kind).map(({ time }) => time);
    const mean = times.reduce((sum, x) => sum + x, 0) / times.length;
    const squares = times.reduce((sum, x) => sum + (x - mean) ** 2, 0);
    return { mean, error: squares / (times.length - 1) / times.length, count: times.length };
  };
  const [a, b] = [summary(0), summary(1)];
  // A crop that holds only one kind is itself the plainest leak.
  if (a.count < 2 || b.count < 2) return Infinity;
  return Math.abs(a.mean - b.mean) / Math.sqrt(a.error + b.error) || 0;
}

/** A random point of these curves is refused at once, and openly, so each ciphertext keeps its own. */
function pointsIn({ name }: Sample, field: PlacedField): Span[] {
  const hybrid = [P256, P384].find(({ family }) => name.includes(`_${family}_`));
  if (!hybrid || field.name !== 'cipherText') return [];
  const { kem, point } = hybrid;
  const each = kem.cipherText + point;
  return Array.from({ length: field.bytes / each }, (_, i) => [i * each + kem.cipherText, point]);
}

function measure(
  engine: Engine,
  call: Sample,
  field: PlacedField,
  seconds: number,
): { t: number; count: number } {
  const { name, before } = call;
  const frame = engine.memory(before.length);
  const frames = Array.from({ length: BATCH }, () => new Uint8Array(before.length));
  // NTTRU rejects openly, so its fixed ciphertext is a wrong one too. The others' is valid.
  const isOpen = name.startsWith('nttru') && field.name === 'cipherText';
  const fixed = isOpen
    ? randomBytes(field.bytes)
    : before.slice(field.offset, field.offset + field.bytes);
  const points = pointsIn(call, field);
  const samples: Timed[] = [];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end;) {
    const kinds = [...randomBytes(BATCH)].map((byte) => byte & 1);
    for (const [i, input] of frames.entries()) {
      input.set(before);
      const random = randomBytes(field.bytes);
      for (const [start, bytes] of points) random.set(fixed.subarray(start, start + bytes), start);
      input.set(kinds[i] ? random : fixed, field.offset);
    }
    for (const [i, input] of frames.entries()) {
      frame.set(input);
      const start = process.hrtime.bigint();
      engine.run();
      samples.push({ time: Number(process.hrtime.bigint() - start), kind: kinds[i] });
    }
  }
  const sorted = samples.toSorted((x, y) => x.time - y.time);
  const t = Math.max(...CROPS.map((crop) => welch(sorted.slice(0, crop * sorted.length))));
  return { t, count: samples.length };
}

/** Gives the cases that exceed the threshold twice in a row. */
function leaksIn(family: Family, engine: Engine, only: Options['only'], seconds: number): string[] {
  const leaks = [];
  for (const operation of family.operations.filter(({ slow }) => !slow)) {
    const call = callsOf(family).find(({ name }) => name === operation.name) as Sample;
    // The time of whatever expands a seed also depends on its public matrix.
    const field = call.fields.find(
      ({ name, input }) => input && ['coins', 'cipherText', 'secret'].includes(name),
    );
    const label = `${operation.name} on ${engine.backend}`;
    if (!field || /_(prepared|matching)$/.test(operation.name) || !only(label)) continue;
    const exceeds = () => {
      const { t, count } = measure(engine, call, field, seconds);
      console.log(`  ${label}, by ${field.name}: t = ${t.toFixed(1)} in ${count} calls`);
      return t > THRESHOLD;
    };
    if ([1, 2].every(exceeds)) leaks.push(label);
    else report(`${label}: no difference`);
  }
  return leaks;
}

export async function timing({ only, seconds = 3 }: Options): Promise<void> {
  console.log(`  load average ${loadavg()[0]?.toFixed(1)}`);
  const expectNone = (leaks: string[]): void =>
    assert.ok(leaks.length === 0, `timing differs: ${leaks.join(', ')}`);
  await expectCaught('slow-rejection', SLOW_REJECTION, /timing differs/, async (core) => {
    const engine = wasmEngine(
      'simd128',
      await buildWasm('planted', join(core, 'generated/ml_kem.c'), mlKem, WASM_FLAGS.simd128),
    );
    expectNone(
      leaksIn(mlKem, engine, (label) => label.startsWith('ml_kem768_decapsulate on'), seconds),
    );
  });

  const addon = createRequire(import.meta.url)(ADDON);
  const native = variantsFor().filter(
    ({ name, extension }) => !extension && addon.obstacles[name] === null,
  );
  expectNone(
    FAMILIES.filter(({ variableTime }) => !variableTime).flatMap((family) =>
      [
        ...native.map(({ name }) => addonEngine(addon, name as NativeName, family.name)),
        ...WASM_BACKENDS.map((name) => wasmEngine(name, moduleOf(family, name))),
      ].flatMap((engine) => leaksIn(family, engine, only, seconds)),
    ),
  );
}
