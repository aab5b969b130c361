import { familyOf } from './algorithm.ts';
import type { Algorithm } from './algorithm.ts';
import { either, secret } from './describe.ts';
import { kemOperations } from './kem.ts';
import type { PreparedKem } from './kem.ts';
import { withKeyHandling } from './key-handling.ts';
import { kernel, probeOf } from './probe.ts';

const SEED = 64;

function parameterSet(k: number, cipherText: number, stack: PreparedKem['stack']): PreparedKem {
  const expanded = 768 * k + 96;
  return {
    name: `ml_kem${256 * k}`,
    prefix: 'mlkem',
    parameters: `&ML_KEM${256 * k}`,
    publicKey: 384 * k + 32,
    secretKey: either(expanded, SEED),
    cipherText,
    coins: 32,
    seed: SEED,
    keys: { secretKey: secret(expanded), seedCopy: secret(SEED) },
    prepared: {
      publicKey: `MLKEM_KEY_BYTES(${k}, false)`,
      secretKey: `MLKEM_KEY_BYTES(${k}, true)`,
    },
    stack: { ...stack, batch: 4 },
  };
}

export const ML_KEM_768 = parameterSet(3, 1088, { prepared: 11, publicKey: 16, secretKey: 21 });
export const ML_KEM_1024 = parameterSet(4, 1568, { prepared: 14, publicKey: 22, secretKey: 28 });

const ML_KEM_512 = parameterSet(2, 768, { prepared: 9, publicKey: 11, secretKey: 15 });

const record = (set: PreparedKem, arc: number, hpke: number, aliases: RegExp): Algorithm => ({
  name: set.name,
  kind: 'kem',
  status: 'standard',
  entry: 'ml-kem',
  wrapper: 'schemes/kem/ml-kem',
  operations: kemOperations(set),
  key: {
    name: set.name.replace('ml_kem', 'ML-KEM-'),
    aliases,
    oid: `2.16.840.1.101.3.4.4.${arc}`,
    pkcs8: 'choice',
    hpke,
    webCrypto: 'all',
  },
});

export const mlKem = withKeyHandling(
  familyOf({
    name: 'ml_kem',
    headers: ['src/mlkem/batch.h'],
    extensions: ['sha3'],
    firstUse: ['ml_kem768_keygen', 'ml_kem768_encapsulate', 'ml_kem768_decapsulate'],
    mutated: /mlkem|entries|key_handling/,
    algorithms: [
      record(ML_KEM_512, 1, 0x40, /^(MLKEM512|ML-?KEM-?512\+A128KW|HPKE-11(-KE)?)$/),
      record(ML_KEM_768, 2, 0x41, /^(MLKEM768|ML-?KEM-?768\+A192KW|HPKE-12(-KE)?)$/),
      record(ML_KEM_1024, 3, 0x42, /^(MLKEM1024|ML-?KEM-?1024\+A256KW|HPKE-13(-KE)?)$/),
    ],
  }),
);

const POLY = 512;

const mlKemProbe = probeOf(mlKem, [
  kernel('mlkem_forward', { a: POLY }, { result: POLY }),
  kernel('mlkem_inverse', { a: POLY }, { result: POLY }),
  kernel('inner_product', { a: 4 * POLY, b: 4 * POLY, k: 1 }, { result: POLY }),
  kernel('compress', { a: POLY, d: 1 }, { compressed: POLY, decompressed: POLY }),
  kernel('noise', { bytes: 192, eta: 1 }, { result: POLY }),
  kernel('keccak_alone', { state: 200 }, { result: 200 }),
  kernel('keccak_vectors', { state: 200 }, { result: 200 }),
  kernel('service', { message: 1024, requests: 12 * 4 }, { outputs: 12 * 512 }),
]);

export const families = [mlKem];
export const probes = [mlKemProbe];
