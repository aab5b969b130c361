/** Each curve is a family, with its hybrid KEM and its TLS group. */
import type { Extension } from '../build/targets.ts';
import { familyOf } from './algorithm.ts';
import type { Algorithm, SchemeFamily } from './algorithm.ts';
import { BATCH, open, secret, word } from './describe.ts';
import type { Family, Fields, Operation } from './describe.ts';
import { kemOperations } from './kem.ts';
import type { PreparedKem } from './kem.ts';
import { withKeyHandling } from './key-handling.ts';
import { ML_KEM_1024, ML_KEM_768 } from './ml-kem.ts';
import { kernel, probeOf } from './probe.ts';

interface Hybrid extends Pick<Family, 'mutated' | 'divides'> {
  family: string;
  curve: 'X25519' | 'P-256' | 'P-384';
  key: Algorithm['key'];
  tls: { name: string; group: number };
  kem: PreparedKem;
  /** In bytes. */
  scalar: number;
  point: number;
  /** How many scalars the KEM's coins hold. */
  candidates: number;
  extensions: Extension[];
  stack: Required<PreparedKem['stack']>;
}

/** As it stands in the names of exports and files. */
const short = ({ curve }: Hybrid): string => curve.replace('-', '').toLowerCase();

const preparedKeys = ({ kem: { prepared } }: Hybrid): PreparedKem['prepared'] => ({
  publicKey: `sizeof(group_key) + ${prepared.publicKey}`,
  secretKey: `sizeof(group_key) + ${prepared.secretKey}`,
});

function tlsOperations(hybrid: Hybrid): Operation[] {
  const { tls, kem, scalar, point, stack } = hybrid;
  const [message, reply] = [open(kem.publicKey + point), open(kem.cipherText + point)];
  const seed = secret(kem.seed + scalar, { random: true });
  const coins = secret(kem.coins + scalar, { random: true });
  const offer = secret(preparedKeys(hybrid).secretKey, { resident: true });
  const sharedSecret = secret(32 + scalar);
  const step = (name: string, inputs: Fields, outputs: Fields, kib: number): Operation => ({
    name: `${tls.name}_${name}`,
    step: name,
    call: `tls_${name}`,
    inputs,
    outputs,
    stack: 1024 * kib,
  });
  return [
    step('offer', { seed }, { message, offer }, stack.prepared),
    step('accept', { message, coins }, { reply, sharedSecret }, stack.publicKey),
    step('finish', { reply, offer }, { sharedSecret }, stack.prepared),
  ];
}

function hybridFamily(hybrid: Hybrid): SchemeFamily {
  const { family, curve, key, tls, kem, scalar, point, candidates, stack } = hybrid;
  const name = `${kem.name}_${short(hybrid)}`;
  const kemSteps = kemOperations({
    name,
    prefix: 'hybrid',
    publicKey: kem.publicKey + point,
    secretKey: 32,
    cipherText: kem.cipherText + point,
    coins: kem.coins + candidates * scalar,
    seed: 32,
    keys: { secretKey: secret(32) },
    prepared: preparedKeys(hybrid),
    stack,
  });
  const algorithms: Algorithm[] = [
    {
      name,
      kind: 'kem',
      status: 'draft',
      entry: 'hybrid',
      wrapper: `schemes/kem/${family.replace('_', '-')}`,
      operations: kemSteps,
      constants: { curve },
      key,
    },
    {
      name: tls.name,
      kind: 'exchange',
      status: 'standard',
      entry: 'tls',
      wrapper: 'schemes/exchange/tls',
      operations: tlsOperations(hybrid),
      constants: { curve, group: tls.group },
    },
  ];
  const { extensions, mutated, divides } = hybrid;
  const headers = [`src/hybrid/with_${short(hybrid)}.h`];
  const own = familyOf({
    name: family,
    headers,
    extensions,
    mutated,
    divides,
    parses: true,
    fuses: true,
    hasCurve: true,
    // These two use all of the curve's code. Decapsulation would take as long again.
    firstUse: ['keygen', 'encapsulate'].map((step) => `${algorithms[0]?.name}_${step}`),
    algorithms,
  });
  // For the composite signatures, whose private keys of ECDSA come without their points.
  if (curve !== 'X25519')
    own.operations.push({
      name: `${family}_point`,
      call: 'group_public_key',
      inputs: { scalar: secret(scalar) },
      outputs: { point: open(point) },
      stack: 1024 * stack.prepared,
    });
  return withKeyHandling(own);
}

const curveKernels = ({ scalar, point, stack }: Hybrid, curve: string): Operation[] => [
  {
    ...kernel(
      `${curve}_exchange`,
      { count: word(BATCH, 3), keys: BATCH * scalar, peers: BATCH * point },
      { secrets: BATCH * scalar, points: BATCH * point },
      { call: 'exchange' },
    ),
    // This also sizes wasm's stack.
    stack: 1024 * stack.secretKey,
  },
  kernel(
    `${curve}_field`,
    { a: scalar, b: scalar },
    { product: scalar, square: scalar, quotient: scalar },
    { call: 'field' },
  ),
];

/** ML-KEM is left out, which keeps the builds short. */
const curveProbe = (hybrid: Hybrid): Family =>
  probeOf(
    { ...hybridFamily(hybrid), headers: [], operations: [] },
    curveKernels(hybrid, short(hybrid)),
  );

const X25519: Hybrid = {
  family: 'x_wing',
  curve: 'X25519',
  key: {
    name: 'MLKEM768-X25519',
    aliases: /^(X-Wing|HPKE-9(-KE)?)$/,
    formerly: /^HPKE-1[01](-KE)?$/,
    oid: '1.3.6.1.4.1.62253.25722',
    pkcs8: 'seed',
    hpke: 0x647a,
    age: { publicKey: 'age1pq', seed: 'age-secret-key-pq-' },
    webCrypto: 'no der',
  },
  tls: { name: 'X25519MLKEM768', group: 0x11ec },
  mutated: /curve\/.*25519/,
  kem: ML_KEM_768,
  scalar: 32,
  point: 32,
  candidates: 1,
  extensions: ['ifma', 'sha3'],
  stack: { prepared: 16, publicKey: 20, secretKey: 24, batch: 8 },
};

// Beside these curves, Keccak is too small a part to earn another build.
export const P256: Hybrid = {
  family: 'p256',
  curve: 'P-256',
  key: {
    name: 'MLKEM768-P256',
    aliases: /^HPKE-8(-KE)?$/,
    formerly: /^HPKE-9(-KE)?$/,
    hpke: 0x50,
    age: { publicKey: 'age1tagpq' },
    webCrypto: 'no der',
  },
  tls: { name: 'SecP256r1MLKEM768', group: 0x11eb },
  mutated: /nist|weierstrass|hybrid\.h|tls|inverse|exchange\.h/,
  kem: ML_KEM_768,
  scalar: 32,
  point: 65,
  candidates: 4,
  extensions: ['ifma'],
  stack: { prepared: 36, publicKey: 36, secretKey: 36, batch: 16 },
};

export const P384: Hybrid = {
  family: 'p384',
  curve: 'P-384',
  key: {
    name: 'MLKEM1024-P384',
    aliases: /^HPKE-10(-KE)?$/,
    formerly: /^HPKE-1[23](-KE)?$/,
    hpke: 0x51,
    webCrypto: 'no der',
  },
  tls: { name: 'SecP384r1MLKEM1024', group: 0x11ed },
  divides: "in wasm, a loop's counter by the 6 words of a coordinate",
  kem: ML_KEM_1024,
  scalar: 48,
  point: 97,
  candidates: 1,
  extensions: ['ifma'],
  stack: { prepared: 56, publicKey: 56, secretKey: 56, batch: 24 },
};

const xWing = hybridFamily(X25519);

export const families = [xWing, hybridFamily(P256), hybridFamily(P384)];
export const probes = [
  probeOf(xWing, curveKernels(X25519, short(X25519))),
  curveProbe(P256),
  curveProbe(P384),
];
