import * as schemes from 'nttkit/newhope';
import { describe, expect, test, vi } from 'vitest';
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

  test('wipes its secret, and shares that array with no open offer', () => {
    const made = [];
    const construct = (type, values) => made[made.push(new type(...values)) - 1];
    vi.stubGlobal('Uint8Array', new Proxy(Uint8Array, { construct }));
    const first = scheme.offer();
    vi.unstubAllGlobals();
    const secret = made.at(-1);
    expect([secret.length, secret.some(Boolean)]).toEqual([scheme.lengths.offer - 32, true]);
    first.finish(scheme.accept(first.message).message);
    expect(secret.some(Boolean)).toBe(false);

    const open = [scheme.offer()];
    first.clean();
    open.push(scheme.offer(), scheme.offer());
    for (const alice of open) {
      const bob = scheme.accept(alice.message);
      expect(alice.finish(bob.message)).toEqual(bob.sharedSecret);
    }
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
