import { withBackend } from 'nttkit/backends';
import * as schemes from 'nttkit/newhope';
import { describe, expect, test } from 'vitest';
import * as layouts from '../generated/nussbaumer_probe.ts';
import { accumulate, hex, packBits, range, seeded } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { protocol51 } from '../support/newhope-model.ts';
import { backends, loadProbe } from '../support/probe.ts';

describe.each([
  [2047, 11, '746d41974e714182230a42d8fdffd76b4a9b4ca43c7dc72cc22a88c7c7e8e621'],
  [8191, 13, '8de48ed9456e0642ff08dc063292d1aef7bc43c361e047ccc9163cc5381f3352'],
])('newhope_q%i', (q, bits, digest) => {
  test('the slow model gives the accumulated digest', { tags: 'slow' }, () => {
    expect(accumulate(100, [64, 32], (seed, coins) => protocol51(q, seed, coins))).toBe(digest);
  });

  describe.each(backends)('on %s', async (backend) => {
    const scheme = await withBackend(schemes[`newhope_q${q}`], backend);

    test('agrees, and reproduces the accumulated digest', () => {
      const result = accumulate(100, [64, 32], (seed, coins) => {
        const alice = scheme.offer(seed);
        const bob = scheme.accept(alice.message, coins);
        expect(hex(alice.finish(bob.message))).toBe(hex(bob.sharedSecret));
        return [alice.message, bob.message, bob.sharedSecret];
      });
      expect(result).toBe(digest);
    });

    test('refuses a coefficient equal to q', () => {
      const packed = packBits(
        Array(1024)
          .fill(q - 1)
          .with(1023, q),
        bits,
      );
      const { offer, reply } = scheme.lengths;
      expectError(() => scheme.accept(Buffer.concat([packed], offer)), 'INVALID_MESSAGE', `${q}`);
      expectError(() => scheme.offer().finish(Buffer.concat([packed], reply)), 'INVALID_MESSAGE');
    });
  });
});

test.each(backends)(
  'as printed, with q = 2047 and ψ16, the two sides almost never agree, on %s',
  (backend) => {
    const probe = loadProbe('nussbaumer', layouts, backend);
    const random = seeded('as printed');
    const secrets = range(200).map(() =>
      probe.as_printed(random.bytes(64), random.bytes(32)).map(hex),
    );
    expect(secrets.filter(([alice, bob]) => alice === bob).length).toBeLessThanOrEqual(1);
  },
);
