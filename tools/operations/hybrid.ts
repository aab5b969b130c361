/** Each curve is a family, with its hybrid KEM and its TLS group. */
import type { Extension } from '../build/targets.ts';
import { BATCH, open, secret, word } from './describe.ts';
import type { Family, Fields, Operation } from './describe.ts';
import { kemOperations } from './kem.ts';
import type { PreparedKem } from './kem.ts';
import { withKeyHandling } from './key-handling.ts';
import { ML_KEM_1024, ML_KEM_768 } from './ml-kem.ts';
import { kernel, probeOf } from './probe.ts';

interface Hybrid {
  family: string;
  curve: string;
  tls: string;
  kem: PreparedKem;
  /** In bytes. */
  scalar: number;
  point: number;
  /** How many scalars the KEM's coins hold. */
  candidates: number;
  extensions: Extension[];
  stack: Required<PreparedKem['stack']>;
}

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
    name: `${tls}_${name}`,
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

function hybridFamily(hybrid: Hybrid): Family {
  const { family, curve, kem, scalar, point, candidates, extensions, stack } = hybrid;
  const kemSteps = kemOperations({
    name: `${kem.name}_${curve}`,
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
  return withKeyHandling({
    name: family,
    headers: [`src/scheme/hybrid_${curve}.h`],
    extensions,
    operations: [...kemSteps, ...tlsOperations(hybrid)],
  });
}

const curveKernels = ({ curve, scalar, point, stack }: Hybrid): Operation[] => [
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
  probeOf({ ...hybridFamily(hybrid), headers: [], operations: [] }, curveKernels(hybrid));

const X25519: Hybrid = {
  family: 'x_wing',
  curve: 'x25519',
  tls: 'X25519MLKEM768',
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
  curve: 'p256',
  tls: 'SecP256r1MLKEM768',
  kem: ML_KEM_768,
  scalar: 32,
  point: 65,
  candidates: 4,
  extensions: ['ifma'],
  stack: { prepared: 36, publicKey: 36, secretKey: 36, batch: 16 },
};

export const P384: Hybrid = {
  family: 'p384',
  curve: 'p384',
  tls: 'SecP384r1MLKEM1024',
  kem: ML_KEM_1024,
  scalar: 48,
  point: 97,
  candidates: 1,
  extensions: ['ifma'],
  stack: { prepared: 56, publicKey: 56, secretKey: 56, batch: 24 },
};

const xWing = hybridFamily(X25519);

export const families = [xWing, hybridFamily(P256), hybridFamily(P384)];
export const probes = [probeOf(xWing, curveKernels(X25519)), curveProbe(P256), curveProbe(P384)];
