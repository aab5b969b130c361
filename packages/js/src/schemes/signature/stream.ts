/** A message that comes in pieces, on its way to μ = H(tr ‖ M′). */
import { NttkitError } from '../../runtime/errors.js';
import { exact } from '../../runtime/surplus.js';
import type { Sponge } from '../sponge.js';
import type { Bytes } from '../../runtime/types.js';
import { MU_BYTES } from './request.js';
import type { Request } from './request.js';

export function checkStreamable({ digest }: Request): void {
  if (digest === undefined) return;
  const message = `a message in pieces cannot be ${digest.name}: pass that to sign or verify, whole`;
  throw new NttkitError('UNSUPPORTED', message);
}

export function startMu(sponge: Sponge, tr: Bytes, { framing }: Request): Sponge {
  sponge.absorb(tr, 'tr');
  sponge.absorb(framing, 'framing');
  return sponge;
}

interface Stream<Arguments extends unknown[], Result> {
  update(chunk: unknown): Stream<Arguments, Result>;
  finish(...values: Arguments): Result;
  clean(): void;
}

/**
 * `finish` takes what `conclude` does after μ. If that throws, the stream stays as it was, and
 * otherwise `release` runs.
 */
export function stream<Arguments extends unknown[], Result>(
  name: 'signer' | 'verifier' | 'μ',
  sponge: Sponge,
  conclude: (mu: Bytes, ...values: Arguments) => Result,
  release?: () => void,
): Stream<Arguments, Result> {
  let isOver = false;
  function inProgress(): Sponge {
    if (!isOver) return sponge;
    throw new NttkitError('ALREADY_USED', `this ${name} was finished or cleaned: make another`);
  }
  function finish(...values: Arguments): Result {
    const result = conclude(inProgress().squeeze(MU_BYTES), ...values);
    self.clean();
    return result;
  }
  const self: Stream<Arguments, Result> = {
    update: exact('update', (chunk: unknown) => {
      inProgress().absorb(chunk, 'chunk');
      return self;
    }),
    finish: exact('finish', finish, conclude.length - 1),
    clean() {
      isOver = true;
      release?.();
      sponge.clean();
    },
  };
  return self;
}
