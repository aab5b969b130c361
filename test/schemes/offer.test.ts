import * as schemes from 'nttkit/newhope';
import { describe, expect, test } from 'vitest';
import { expectError } from '../support/errors.ts';

describe.each(Object.entries(schemes))('an offer of %s', (name, scheme) => {
  test('has the stated lengths, and does not hand out its secret', () => {
    const alice = scheme.offer();
    const bob = scheme.accept(alice.message);
    expect(scheme).toMatchObject({ name, status: 'research' });
    expect(Object.keys(alice).toSorted()).toEqual(['clean', 'finish', 'message']);
    expect(scheme.lengths).toEqual({
      seed: 64,
      coins: 32,
      offer: alice.message.length,
      reply: bob.message.length,
      sharedSecret: bob.sharedSecret.length,
    });
  });

  test('finishes once', () => {
    const { message, finish } = scheme.offer();
    const bob = scheme.accept(message);
    expect(finish(bob.message)).toEqual(bob.sharedSecret);
    expectError(() => finish(bob.message), 'ALREADY_USED');
  });

  test('cannot finish after clean(), which may be repeated', () => {
    const alice = scheme.offer();
    alice.clean();
    alice.clean();
    expectError(() => alice.finish(scheme.accept(alice.message).message), 'ALREADY_USED');
  });

  test('is not used up by a refused reply, or disturbed by other offers', () => {
    const alice = scheme.offer();
    const bob = scheme.accept(alice.message);
    alice.message.fill(0);
    scheme.offer().clean();
    expectError(() => alice.finish('reply'), 'INVALID_TYPE');
    expectError(() => alice.finish(alice.message), 'INVALID_LENGTH');
    expectError(() => alice.finish(bob.message.map(() => 255)), 'INVALID_MESSAGE');
    expect(alice.finish(bob.message)).toEqual(bob.sharedSecret);
  });
});
