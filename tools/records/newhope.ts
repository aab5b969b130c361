import { familyOf } from './algorithm.ts';
import type { Algorithm } from './algorithm.ts';
import { open, secret } from './describe.ts';
import type { Operation } from './describe.ts';
import { kernel, probeOf } from './probe.ts';

const KIB = 1024;
const POLY16 = 2048;

function exchange(scheme: string, q: number, stack: [number, number, number]): Algorithm {
  const parameters = `&${scheme.toUpperCase()}`;
  const packed = 128 * Math.ceil(Math.log2(q));
  const [message, reply] = [open(packed + 32), open(packed + 256)];
  const [kept, sharedSecret] = [secret(packed), secret(32)];
  const step = (name: string): Pick<Operation, 'name' | 'step' | 'call' | 'parameters'> => ({
    name: `${scheme}_${name}`,
    step: name,
    call: `newhope_${name}`,
    parameters,
  });
  const operations: Operation[] = [
    {
      ...step('offer'),
      inputs: { seed: secret(64, { random: true }) },
      outputs: { message, secret: kept },
      stack: stack[0] * KIB,
    },
    {
      ...step('accept'),
      inputs: { message, coins: secret(32, { random: true }) },
      outputs: { reply, sharedSecret },
      stack: stack[1] * KIB,
    },
    {
      ...step('finish'),
      inputs: { reply, secret: kept },
      outputs: { sharedSecret },
      stack: stack[2] * KIB,
    },
  ];
  return {
    name: scheme,
    kind: 'exchange',
    status: 'research',
    entry: 'newhope',
    wrapper: 'research/newhope',
    operations,
    constants: { q },
  };
}

export const newhope = familyOf({
  name: 'newhope',
  firstUse: ['newhope1024_offer', 'newhope1024_accept', 'newhope1024_finish'],
  headers: ['src/research/newhope/newhope1024.h', 'src/research/newhope/ln16.h'],
  extensions: ['sha3'],
  mutated: /newhope\/(protocol|reconcile|ln16|kred_ntt)/,
  algorithms: [exchange('newhope1024', 12289, [19, 22, 13]), exchange('ln16', 12289, [18, 21, 15])],
});

export const nussbaumer = familyOf({
  name: 'nussbaumer',
  firstUse: ['newhope_q2047_offer', 'newhope_q2047_accept', 'newhope_q2047_finish'],
  headers: ['src/research/newhope/on_nussbaumer.h'],
  narrow: true,
  extensions: ['sha3'],
  algorithms: [
    exchange('newhope_q2047', 2047, [25, 27, 25]),
    exchange('newhope_q8191', 8191, [25, 27, 25]),
  ],
});

function profileKernels(scheme: string): Operation[] {
  const step = (
    call: string,
    inputs: Record<string, number>,
    outputs: Record<string, number>,
  ): Operation =>
    kernel(`${scheme}_${call}`, inputs, outputs, { call, parameters: `&${scheme.toUpperCase()}` });
  return [
    step('parse', { seed: 32 }, { a: POLY16 }),
    step('noise', { key: 32, index: 1 }, { z: POLY16 }),
    step('help_rec', { v: POLY16, dither: 32 }, { r: POLY16 }),
    step('rec', { v: POLY16, r: POLY16 }, { bits: 32 }),
    step('reconcile', { reply: 2048, secret: 1792 }, { bits: 32 }),
  ];
}

const transform = (name: string, bytes: number): Operation =>
  kernel(name, { a: bytes }, { result: bytes });

const newhopeProbe = probeOf(newhope, [
  ...['newhope1024', 'ln16'].flatMap(profileKernels),
  ...[256, 512, 1024].flatMap((n) => [
    ...['forward', 'inverse'].map((direction) => transform(`kred_${n}_${direction}`, 4 * n)),
    kernel(
      `reference_${n}`,
      { a: 4 * n, psi: 4 },
      { forward: 4 * n, inverse: 4 * n },
      { call: 'reference', parameters: `${n}` },
    ),
  ]),
  ...['forward', 'forward_noise', 'inverse'].map((plan) => transform(`ntt16_${plan}`, POLY16)),
  kernel('kred_pointwise', { a: POLY16, b: 4096 }, { product: 4096 }),
  kernel('k_red', { v: 4096, s: POLY16 }, { ofV: 4096, once: 4096, twice: 4096 }),
  kernel(
    'poly16',
    { a: POLY16, b: POLY16 },
    { canonicalB: POLY16, product: POLY16, plusB: POLY16 },
  ),
  kernel('pack', { values: 512, d: 1 }, { packed: 448, unpacked: 512 }),
  kernel('keccak', { message: 512, bytes: 4, rate: 1, suffix: 1 }, { output: 400 }),
  transform('permute_one', 200),
  transform('permute_eight', 1600),
  ...Object.entries({ chacha20: 19, chacha20_long: 64 }).map(([name, blocks]) =>
    kernel(
      name,
      { key: 32, nonce: 8 },
      { stream: 64 * blocks },
      { call: 'chacha20', parameters: `${blocks}` },
    ),
  ),
]);

const nussbaumerProbe = probeOf(nussbaumer, [
  ...['newhope_q2047', 'newhope_q8191'].flatMap(profileKernels),
  ...[2047, 8191].map((q) =>
    kernel(`nussbaumer_${q}`, { a: POLY16, b: POLY16 }, { product: POLY16 }),
  ),
  // A whole exchange is deeper than any step, and this figure sizes the wasm stack.
  { ...kernel('as_printed', { seed: 64, coins: 32 }, { alice: 32, bob: 32 }), stack: 48 * KIB },
]);

export const families = [newhope, nussbaumer];
export const probes = [newhopeProbe, nussbaumerProbe];
