import { NttkitError } from 'nttkit';
import { expect } from 'vitest';

function expectThrown(thrown, code, message) {
  expect(thrown).toBeInstanceOf(NttkitError);
  expect(thrown.message).toMatch(message);
  expect(thrown.code).toBe(code);
}

export function expectError(call, code, message = /./) {
  let thrown;
  try {
    call();
  } catch (error) {
    thrown = error;
  }
  expectThrown(thrown, code, message);
}

export async function expectRejection(promise, code, message = /./) {
  const thrown = await promise.then(
    () => 'no error',
    (error) => error,
  );
  expectThrown(thrown, code, message);
}
