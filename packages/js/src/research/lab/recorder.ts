/** Loads the C kernels that were built with src/trace.h's hooks, and listens to them. */
import { wasm } from '../../embedded/traces.lab.js';
import { reasonOf } from '../../runtime/errors.js';
import { STAGE_KINDS } from '../../generated/lab_constants.js';
import type { Engine } from '../../runtime/engine.js';
import { notLoaded } from '../../runtime/failures.js';
import { exportsEngine } from '../../runtime/wasm.js';
import { decodeWasm } from '../../runtime/wasm-text.js';
import type { StageKind } from './traces-types.js';

export interface RecordedButterfly {
  /** Indices: the two read, then the two written. */
  readonly places: readonly [number, number, number, number];
  readonly multiplier: number;
  /** -1 outside Nussbaumer's transform. */
  readonly rotation: number;
}

export interface RecordedStage {
  readonly kind: StageKind;
  readonly values: number[];
  readonly butterflies: RecordedButterfly[];
  readonly factor: number;
  readonly kPower: number;
}

type Report = [number, number, number, number, multiplier: number, rotation: number];

let memory: WebAssembly.Memory;
let recording: { stages: RecordedStage[]; reports: Report[] } | undefined;

function read(address: number, count: number, width: number): number[] {
  if (width === 8) return Array.from(new BigInt64Array(memory.buffer, address, count), Number);
  return [...new (width === 2 ? Int16Array : Int32Array)(memory.buffer, address, count)];
}

const hooks = {
  butterfly: (...report: Report): unknown => recording?.reports.push(report),
  stage(kind: number, at: number, count: number, width: number, factor: number, kPower: number) {
    const index = (address: number): number => (address - at) / width;
    recording?.stages.push({
      kind: STAGE_KINDS[kind] as StageKind,
      values: read(at, count, width),
      butterflies: recording.reports.splice(0).map(([u, v, x, y, multiplier, rotation]) => ({
        places: [index(u), index(v), index(x), index(y)],
        multiplier,
        rotation,
      })),
      factor,
      kPower,
    });
  },
};

function load(): Engine {
  let exports: WebAssembly.Exports;
  try {
    const module = new WebAssembly.Module(decodeWasm(wasm));
    ({ exports } = new WebAssembly.Instance(module, { lab: hooks }));
  } catch (cause) {
    const message = `nttkit/lab needs WebAssembly, which cannot run here: ${reasonOf(cause)}`;
    throw notLoaded(message, cause);
  }
  memory = exports['memory'] as WebAssembly.Memory;
  return exportsEngine('wasm-scalar', exports);
}

let engine: Engine | undefined;

export const tracingEngine = (): Engine => (engine ??= load());

/** The stages that the kernels report while `run` runs. */
export function record(run: () => unknown): RecordedStage[] {
  const stages: RecordedStage[] = [];
  recording = { stages, reports: [] };
  try {
    run();
  } finally {
    recording = undefined;
  }
  return stages;
}
