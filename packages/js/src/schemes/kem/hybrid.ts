/** What a curve adds to the errors of ML-KEM. */
import { INVALID_POINT, NO_SCALAR } from '../../generated/status.js';
import { NttkitError } from '../../runtime/errors.js';
import { explainMlKem, standardKem } from './standard.js';
import type { KemRecord } from './standard.js';
import type { HybridKem } from './types.js';

export type Curve = 'X25519' | 'P-256' | 'P-384';

export const invalidPoint = (
  code: 'INVALID_KEY' | 'INVALID_MESSAGE',
  argument: string,
  curve: Curve,
): NttkitError =>
  new NttkitError(
    code,
    curve === 'X25519'
      ? `${argument} has an X25519 point of low order`
      : `${argument} has no valid ${curve} point: it must be 04 ‖ x ‖ y, with x and y below p and on the curve`,
  );

export const noScalar = (argument: string, curve: Curve): NttkitError =>
  new NttkitError(
    argument === 'secretKey' ? 'INVALID_KEY' : 'INVALID_PARAMETER',
    `${argument} must give a ${curve} private key from 1 to n - 1: use random bytes`,
  );

export const hybridKem = (record: KemRecord & { readonly curve: Curve }): HybridKem =>
  standardKem(record, 'hybrid', (status, key) => {
    if (status === NO_SCALAR) return noScalar(key === 'publicKey' ? 'coins' : key, record.curve);
    if (status !== INVALID_POINT) return explainMlKem(status, key);
    return key === 'publicKey'
      ? invalidPoint('INVALID_KEY', key, record.curve)
      : invalidPoint('INVALID_MESSAGE', 'cipherText', record.curve);
  });
