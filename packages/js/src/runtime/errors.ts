/** Why a call failed. Later releases may add codes. */
export type ErrorCode =
  | 'INVALID_TYPE'
  | 'INVALID_LENGTH'
  | 'INVALID_KEY'
  | 'INVALID_MESSAGE'
  | 'INVALID_PARAMETER'
  | 'REJECTED'
  | 'ALREADY_USED'
  | 'UNSUPPORTED'
  | 'NO_BACKEND'
  | 'NO_RANDOMNESS'
  | 'OUT_OF_MEMORY';

/** Every failure of the library. The code is stable; the message is for people. */
export class NttkitError extends Error {
  override readonly name = 'NttkitError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** The first line of what was thrown. */
export const reasonOf = (error: unknown): string =>
  (error instanceof Error ? error.message : String(error)).split('\n')[0] ?? '';

export const outOfRange = (code: ErrorCode, argument: string, q: number): NttkitError =>
  new NttkitError(code, `${argument} has a coefficient out of range: each must be below q = ${q}`);
