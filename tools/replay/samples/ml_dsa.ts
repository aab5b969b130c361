/** Chaining would sign hundreds of times, and never verify a valid signature. */
import type { Family } from '../../records/describe.ts';
import { mlDsa } from '../../records/ml-dsa.ts';
import { chainedCalls } from '../chained.ts';
import { fieldNamed, seeded, valueIn } from '../frames.ts';
import type { Caller, Sample, Values } from '../frames.ts';

const outputOf = (sample: Sample, name: string): Uint8Array =>
  valueIn(sample.after, fieldNamed(sample, name));

const changed = (bytes: Uint8Array, at: number, mask: number): Uint8Array =>
  bytes.with(at, (bytes.at(at) as number) ^ mask);

function callsOfSet(family: Family, caller: Caller, set: string, round: number): Sample[] {
  const samples: Sample[] = [];
  function call(step: string, values: Values, kind = '', honest = true): Sample {
    const operation = family.operations.find(({ name }) => name === `${set}_${step}`);
    if (operation === undefined) throw new Error(`${set} has no ${step}`);
    const sample = caller.call(caller.frame(operation, values), { kind, honest });
    if (honest && sample.status !== 0) throw new Error(`${operation.name} refused valid inputs`);
    samples.push(sample);
    return sample;
  }
  const random = (name: string, bytes: number): Uint8Array =>
    seeded(`${set} ${round} ${name}`, bytes);

  const [seed, rnd] = [random('seed', 32), random('rnd', 32)];
  const keys = call('keygen', { seed });
  const [publicKey, secretKey] = [outputOf(keys, 'publicKey'), outputOf(keys, 'secretKey')];
  call('public_key', { secretKey });
  call('public_key', { secretKey: secretKey.with(128, 0xff) }, '', false);
  call('public_key', { secretKey: changed(secretKey, -1, 1) }, '', false);

  const framed = { framing: Uint8Array.of(0, 1, 7), message: random('message', 200) };
  const mu = { framing: new Uint8Array(0), message: random('mu', 64) };
  const signature = outputOf(call('sign', { secretKey, ...framed, rnd }), 'signature');
  call('sign', { secretKey: seed, ...mu, rnd }, 'seed');
  const signer = outputOf(call('prepare_secret', { secretKey }), 'key');
  const ofMu = outputOf(call('sign_prepared', { key: signer, ...mu, rnd }), 'signature');
  call('sign_prepared', { key: signer, ...mu, message: rnd, rnd }, '', false);

  const key = outputOf(call('prepare', { publicKey }), 'key');
  const valid = [
    call('verify', { publicKey, ...framed, signature }),
    call('verify_prepared', { key, ...mu, signature: ofMu }),
  ];
  const invalid = Object.entries({
    commitment: changed(ofMu, 0, 1),
    z: ofMu.slice().fill(0, 100, 110),
    hints: changed(ofMu, -1, 0x80),
  }).map(([kind, bad]) => call('verify_prepared', { key, ...mu, signature: bad }, kind, false));
  const verdicts = [...valid, ...invalid].map((sample) => outputOf(sample, 'valid')).join('');
  if (verdicts !== '11000') throw new Error(`${set} gave the verdicts ${verdicts}`);
  return samples;
}

export function* calls(family: Family, caller: Caller, rounds: number): Generator<Sample> {
  const keyHandling = family.operations.filter(({ call }) => call.startsWith('keys_'));
  yield* chainedCalls({ ...family, operations: keyHandling }, caller, 1);
  for (let round = 0; round < rounds; round++) {
    for (const { name } of mlDsa.algorithms) yield* callsOfSet(family, caller, name, round);
  }
}
