/** Calls of every operation of a family, with valid inputs and with damaged ones. */
import { createHash } from 'node:crypto';
import type { Engine } from '../../js/src/runtime/engine.ts';
import { layoutOf } from '../generate/bindings.ts';
import { at } from '../generate/modular.ts';
import type { Family } from '../operations.ts';
import { ringSamples } from './ring-samples.ts';

export interface Sample {
  name: string;
  status: number;
  before: Uint8Array;
  /** As much of the frame as every backend must agree on. */
  after: Uint8Array;
}

const seeded = (label: string, outputLength: number): Uint8Array =>
  createHash('shake128', { outputLength }).update(label).digest();

const DAMAGE: ((field: Uint8Array, label: string) => void)[] = [
  (field, label) => field.set(seeded(label, field.length)),
  (field) => field.fill(0),
  (field) => field.fill(1),
  (field) => field.fill(0xff),
  (field) => field.set([at([...field], 0) ^ 1]),
];

/** An input takes the latest output of the same name and size, so that it passes its checks. */
export function* sampleCalls(family: Family, engine: Engine, rounds = 1): Generator<Sample> {
  if (family.name === 'ring') return yield* ringSamples(engine, seeded);
  const latest = new Map<string, Uint8Array>([['isSeed 1', Uint8Array.of(0)]]);
  for (let round = 0; round < rounds; round++) {
    for (const operation of family.operations) {
      const { name } = operation;
      const layout = layoutOf(operation, false);
      const { frame, run } = engine.bind({ name, ...layout });
      const call = (before: Uint8Array): Sample => {
        frame.set(before);
        const sample = { name, before, status: run(), after: frame.slice() };
        frame.fill(0);
        return sample;
      };

      const valid = new Uint8Array(layout.bytes);
      const inputs = Object.keys(operation.inputs);
      for (const [i, [offset, bytes]] of layout.inputs.entries()) {
        valid.set(
          latest.get(`${inputs[i]} ${bytes}`) ?? seeded(`${name} ${round} ${i}`, bytes),
          offset,
        );
      }
      const sample = call(valid);
      if (sample.status !== 0) throw new Error(`${name} refused valid inputs`);
      for (const [i, [offset, bytes]] of layout.outputs.entries()) {
        const key = `${Object.keys(operation.outputs)[i]} ${bytes}`;
        latest.set(key, sample.after.slice(offset, offset + bytes));
      }
      yield sample;

      for (const [i, [offset, bytes]] of layout.inputs.entries()) {
        // Prepared keys never come from outside, and backends may differ on damaged ones.
        if (at(inputs, i).startsWith('prepared')) continue;
        for (const damage of DAMAGE) {
          const damaged = valid.slice();
          damage(damaged.subarray(offset, offset + bytes), `${name} ${round} damage`);
          yield call(damaged);
        }
      }
    }
  }
}
