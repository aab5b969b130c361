import { familyOf } from './algorithm.ts';
import type { Algorithm } from './algorithm.ts';
import { either, open, secret, upTo, word } from './describe.ts';
import type { Fields, Operation } from './describe.ts';
import { withKeyHandling } from './key-handling.ts';
import { kernel, probeOf } from './probe.ts';

interface ParameterSet {
  k: number;
  l: number;
  secretKey: number;
  signature: number;
  /** Its collision strength, in bits. */
  lambda: number;
  /** KiB of stack besides an expanded key: to load a secret key, to sign, and to verify. */
  stack: { load: number; sign: number; verify: number };
}

const SETS: ParameterSet[] = [
  {
    k: 4,
    l: 4,
    secretKey: 2560,
    signature: 2420,
    lambda: 128,
    stack: { load: 22, sign: 26, verify: 18 },
  },
  {
    k: 6,
    l: 5,
    secretKey: 4032,
    signature: 3309,
    lambda: 192,
    stack: { load: 26, sign: 31, verify: 20 },
  },
  {
    k: 8,
    l: 7,
    secretKey: 4896,
    signature: 4627,
    lambda: 256,
    stack: { load: 31, sign: 38, verify: 24 },
  },
];

/** The two parts of M′. A longer message goes through the sponge, and comes here as μ. */
const MESSAGE: Fields = {
  framing: open(upTo(2 + 255 + 11), { sample: 2 }),
  message: open(upTo(8192), { sample: 100 }),
};

const parametersOf = ({ k, l }: ParameterSet): string => `&MLDSA_${k}${l}`;

function operationsOf(set: ParameterSet): Operation[] {
  const { k, l, stack } = set;
  const publicKey = open(32 + 320 * k);
  const secretKey = secret(either(set.secretKey, 32));
  const signature = open(set.signature);
  const rnd = secret(32, { random: true });
  const signer = secret(`MLDSA_KEY_BYTES(mldsa_signer, ${k}, ${l})`, { resident: true });
  const verifier = open(`MLDSA_KEY_BYTES(mldsa_verifier, ${k}, ${l})`, { resident: true });
  const [tr, valid] = [open(64), open(1)];
  const [withSigner, withVerifier] = [k * l + 12, k * l + 5];

  const step = (name: string, inputs: Fields, outputs: Fields, kib: number): Operation => ({
    name: `ml_dsa${k}${l}_${name}`,
    step: name,
    call: `mldsa_${name}`,
    parameters: parametersOf(set),
    inputs,
    outputs,
    stack: 1024 * kib,
  });
  return [
    step(
      'keygen',
      { seed: secret(32, { random: true }) },
      { publicKey, secretKey: secret(set.secretKey), seedCopy: secret(32) },
      withSigner + stack.load,
    ),
    step('public_key', { secretKey }, { publicKey }, withSigner + stack.load),
    step('sign', { secretKey, ...MESSAGE, rnd }, { signature }, withSigner + stack.sign),
    step('verify', { signature, ...MESSAGE, publicKey }, { valid }, withVerifier + stack.verify),
    step('prepare_secret', { secretKey }, { key: signer, tr }, stack.load),
    step('prepare', { publicKey }, { key: verifier, tr }, stack.verify),
    step('sign_prepared', { ...MESSAGE, rnd, key: signer }, { signature }, stack.sign),
    step('verify_prepared', { signature, ...MESSAGE, key: verifier }, { valid }, stack.verify),
  ];
}

/** The registries number the sets in a row. */
const record = (set: ParameterSet, i: number): Algorithm => ({
  name: `ml_dsa${set.k}${set.l}`,
  kind: 'signature',
  status: 'standard',
  entry: 'ml-dsa',
  wrapper: 'schemes/signature/ml-dsa',
  operations: operationsOf(set),
  constants: { shortestDigest: (2 * set.lambda) / 8 },
  key: {
    name: `ML-DSA-${set.k}${set.l}`,
    oid: `2.16.840.1.101.3.4.3.${17 + i}`,
    prehashOid: `2.16.840.1.101.3.4.3.${32 + i}`,
    pkcs8: 'choice',
    cose: -48 - i,
    webCrypto: 'all',
  },
});

export const mlDsa = withKeyHandling(
  familyOf({
    name: 'ml_dsa',
    headers: ['src/mldsa/operations.h'],
    extensions: ['sha3'],
    firstUse: ['ml_dsa44_keygen', 'ml_dsa44_sign', 'ml_dsa44_verify'],
    mutated: /mldsa/,
    parses: true,
    algorithms: SETS.map(record),
  }),
);

const [POLY, SHORT, SPONGE] = [1024, 512, 208];

/** How many polynomials one call rounds. */
const ROUNDED = 32;

function kernelsOf(set: ParameterSet): Operation[] {
  const of = (call: string, more = ''): { call: string; parameters: string } => ({
    call: `mldsa_${call}`,
    parameters: parametersOf(set) + more,
  });
  const name = (call: string): string => `${call}_${set.k}${set.l}`;
  const [shorts, polys] = [ROUNDED * SHORT, ROUNDED * POLY];
  return [
    kernel(
      name('round'),
      { a: polys },
      { t1: shorts, t0: shorts, w1: shorts, w0: polys, hinted: shorts },
      of('round', `, ${ROUNDED}`),
    ),
    kernel(name('make_hint'), { r0: POLY, ct0: POLY, w1: SHORT }, { h: SHORT }, of('make_hint')),
    kernel(
      name('challenge_product'),
      { seed: 64, s: SHORT, largest: word(4096, 4096) },
      { product: POLY },
      of('challenge_product'),
    ),
    kernel(
      name('bounded_block'),
      { block: SPONGE, wanted: word(256, 256) },
      { values: 2 * SHORT, count: 4 },
      of('bounded_block'),
    ),
  ];
}

const mlDsaProbe = probeOf(mlDsa, [
  ...SETS.flatMap(kernelsOf),
  kernel(
    'mldsa_sign_at_most',
    { seed: 32, mu: 64, rnd: 32, attempts: word(821, 821) },
    { signature: 2420 },
  ),
  kernel('mldsa_norm_reaches', { a: POLY, bound: word() }, { reaches: 1 }),
  kernel('mldsa_transforms', { a: POLY }, { forward: POLY, back: POLY }),
  kernel('mldsa_row', { a: 7 * POLY, b: 7 * POLY }, { result: POLY }),
  kernel(
    'mldsa_uniform_block',
    { block: SPONGE, wanted: word(256, 256) },
    { values: POLY, count: 4 },
  ),
  kernel('mldsa_long_entry', { seed: 34 }, { values: 2 * POLY }),
]);

export const families = [mlDsa];
export const probes = [mlDsaProbe];
