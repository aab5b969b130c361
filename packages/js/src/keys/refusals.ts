/** Why an input cannot be used. These take fixed words, never a piece of the input. */
import { NttkitError } from '../errors.js';

export const invalid = (problem: string): NttkitError =>
  new NttkitError('INVALID_KEY', `input ${problem}`);

export const damaged = (problem: string): NttkitError => invalid(`is damaged: ${problem}`);

export const truncated = (problem: string): NttkitError => invalid(`is truncated: ${problem}`);

export const unsupported = (what: string): NttkitError =>
  new NttkitError('UNSUPPORTED', `input is ${what}`);

export const otherKey = (what = 'a key of another algorithm'): NttkitError =>
  unsupported(`${what}, not an ML-KEM or X-Wing key`);

export const encrypted = (): NttkitError =>
  unsupported('an encrypted key: decrypt it first, as with `openssl pkey -in key.pem`');

export const certificate = (): NttkitError =>
  unsupported(
    'a certificate or a request for one, not a key: verify it, and extract its key, ' +
      'as with `openssl x509 -in cert.pem -pubkey -noout`',
  );
