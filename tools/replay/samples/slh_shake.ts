/** A signature takes several calls. The tiny set and the quickest real one make it whole. */
import type { Family } from '../../records/describe.ts';
import { chainedCalls } from '../chained.ts';
import { fieldNamed, seeded, valueIn } from '../frames.ts';
import type { Caller, Sample, Values } from '../frames.ts';

const outputsOf = (sample: Sample, ...names: string[]): Record<string, Uint8Array> =>
  Object.fromEntries(names.map((name) => [name, valueIn(sample.after, fieldNamed(sample, name))]));

function callsOfSet(family: Family, caller: Caller, set: string, round: number): Sample[] {
  const samples: Sample[] = [];
  function call(step: string, values: Values, kind = ''): Sample {
    const name = `${step === 'update' ? family.name : set}_${step}`;
    const operation = family.operations.find((each) => each.name === name);
    if (operation === undefined) throw new Error(`there is no ${name}`);
    // The fuzzer starts from the honest calls, and needs thousands of them.
    const honest = !kind && !operation.slow;
    const sample = caller.call(caller.frame(operation, values), { kind, honest });
    if (!kind && sample.status !== 0) throw new Error(`${name} refused valid inputs`);
    samples.push(sample);
    return sample;
  }
  const n = (family.operations.find(({ name }) => name === `${set}_randomizer`)?.outputs['r']
    ?.size ?? 0) as number;
  const random = (name: string, bytes: number): Uint8Array =>
    seeded(`${set} ${round} ${name}`, bytes);
  const hashOf = (start: Sample): Values => {
    const values = { ...outputsOf(start, 'message', 'position'), piece: random('message', 200) };
    return outputsOf(call('update', values), 'message', 'position');
  };

  const keys = outputsOf(call('keygen', { seed: random('seed', 3 * n) }), 'publicKey', 'secretKey');
  const keyed = hashOf(call('start_randomizer', { ...keys, rnd: random('rnd', n) }));
  const r = outputsOf(call('randomizer', keyed), 'r');
  const request = { ...keys, ...r, ...hashOf(call('start_digest', { ...keys, ...r })) };
  const { signature } = outputsOf(call('sign', request), 'signature');
  const verdicts = [call('verify', { ...request, signature })];
  if (set.endsWith('tiny')) {
    const damaged = { ...request, secretKey: random('damaged', 4 * n) };
    call('public_key', keys);
    for (const step of ['public_key', 'sign']) call(step, damaged, 'damaged');
    verdicts.push(call('verify', { ...request, signature: signature?.toReversed() }, 'forged'));
  }
  const given = verdicts.map((sample) => outputsOf(sample, 'valid')['valid']).join('');
  if (!['1', '10'].includes(given)) throw new Error(`${set} gave the verdicts ${given}`);
  return samples;
}

export function* calls(family: Family, caller: Caller, rounds: number): Generator<Sample> {
  for (let round = 0; round < rounds; round++)
    yield* callsOfSet(family, caller, `${family.name}_tiny`, round);
  const quick = family.operations.filter(({ name, slow }) => !slow && !/tiny|update/.test(name));
  for (const sample of chainedCalls({ ...family, operations: quick }, caller, 1))
    if (sample.honest) yield sample;
  const real = family.operations.find(({ name }) => name.endsWith('f_sign'))?.name ?? '';
  yield* callsOfSet(family, caller, real.replace('_sign', ''), 0);
}
