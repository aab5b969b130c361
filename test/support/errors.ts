import { NttkitError } from 'nttkit';
import { expect } from 'vitest';

export function expectError(call, code, message = /./) {
  let thrown;
  try {
    call();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(NttkitError);
  expect(thrown.code).toBe(code);
  expect(thrown.message).toMatch(message);
}
