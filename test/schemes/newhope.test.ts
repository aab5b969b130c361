import { withBackend } from 'nttkit/backends';
import * as schemes from 'nttkit/newhope';
import { describe, expect, test } from 'vitest';
import * as layouts from '../generated/newhope_probe.ts';
import { accumulate, fromHex, hash, hex, packBits, unpackBits } from '../support/data.ts';
import { hasVectors, vectors } from '../support/environment.ts';
import { expectError } from '../support/errors.ts';
import { backends, int16s, loadProbe } from '../support/probe.ts';

const Q = 12289;
const inRange = (message) => unpackBits(fromHex(message).subarray(0, 1792), 14).every((x) => x < Q);

describe.each([
  [
    'newhope1024',
    'newhope.json',
    'fe07bc926775ed4ef311e22ec45c3d04ec1c37132dc95250fd32993c7c978c6f',
  ],
  ['ln16', 'ln16.json', '8ffe16e93f822f6ea3a17a1311422873f164222a0147df411ba0bbe0308a4be0'],
])('%s', (name, file, digest) => {
  // LatticeCrypto returns the reconciled bits, where the paper and we hash them.
  const expectedSecret = (ss) => (name === 'ln16' ? hex(hash('sha3-256', fromHex(ss))) : ss);

  describe.each(backends)('on %s', async (backend) => {
    const scheme = await withBackend(schemes[name], backend);
    const probe = loadProbe('newhope', layouts, backend);

    function expectAccepts({ msgA, coinsB, msgB, ss }) {
      const bob = scheme.accept(fromHex(msgA), fromHex(coinsB));
      expect([hex(bob.message), hex(bob.sharedSecret)]).toEqual([msgB, expectedSecret(ss)]);
    }

    function expectFinishes({ coinsA }, { msgB, ss }) {
      expect(hex(scheme.offer(fromHex(coinsA)).finish(fromHex(msgB)))).toBe(expectedSecret(ss));
    }

    test('reproduces the accumulated digest', () => {
      const result = accumulate(1000, [64, 32], (seed, coins) => {
        const alice = scheme.offer(seed);
        const bob = scheme.accept(alice.message, coins);
        const [, secret] = probe[`${name}_offer`](seed);
        const [bits] = probe[`${name}_reconcile`](bob.message, secret);
        expect(hex(alice.finish(bob.message))).toBe(hex(bob.sharedSecret));
        expect(hex(hash('sha3-256', bits))).toBe(hex(bob.sharedSecret));
        return [alice.message, secret, bob.message, name === 'ln16' ? bits : bob.sharedSecret];
      });
      expect(result).toBe(digest);
    });

    test('refuses q in any position, and takes q - 1', () => {
      const alice = scheme.offer();
      for (let position = 0; position < 1024; position++) {
        const values = Array(1024).fill(Q - 1);
        values[position] = Q;
        const reply = Buffer.concat([packBits(values, 14)], 2048);
        expectError(
          () => scheme.accept(reply.subarray(0, 1824)),
          'INVALID_MESSAGE',
          /^message.*12289/,
        );
        expectError(() => alice.finish(reply), 'INVALID_MESSAGE', /^reply.*12289/);
      }
      const largest = Buffer.concat([packBits(Array(1024).fill(Q - 1), 14)], 2048);
      expect(scheme.accept(largest.subarray(0, 1824)).message).toHaveLength(2048);
      expect(alice.finish(largest)).toHaveLength(32);
    });

    describe.skipIf(!hasVectors)("the authors' vectors", () => {
      test('exchanges', () => {
        const { cases } = vectors(file);
        expect(cases).toHaveLength(20);
        for (const each of cases) {
          expect(hex(scheme.offer(fromHex(each.coinsA)).message)).toBe(each.msgA);
          expect(hex(probe[`${name}_offer`](fromHex(each.coinsA))[1])).toBe(each.sk);
          expectAccepts(each);
          expectFinishes(each, each);
        }
      });

      test('intermediate values', () => {
        const { coinsA, coinsB, msgA, intermediates: expected } = vectors(file).cases[0];
        const noise = (key, index) => int16s(probe[`${name}_noise`](fromHex(key), index)[0]);
        expect(int16s(probe[`${name}_parse`](fromHex(msgA.slice(-64)))[0])).toEqual(expected.a_hat);
        expect([0, 1].map((i) => noise(coinsA.slice(64), i))).toEqual([
          expected.s_noise,
          expected.e_noise,
        ]);
        expect([0, 1, 2].map((i) => noise(coinsB, i))).toEqual(
          ['s1', 'e1', 'e2'].map((poly) => expected[`${poly}_noise`]),
        );
      });

      test('malformed messages: a field ≥ q throws, and the rest give the same bytes', () => {
        const { cases, malformed } = vectors(file);
        expect(malformed.respond.map(({ msgA }) => inRange(msgA))).toEqual([
          false,
          false,
          true,
          false,
        ]);
        expect(malformed.finish.map(({ msgB }) => inRange(msgB))).toEqual([
          false,
          false,
          true,
          false,
        ]);
        for (const each of malformed.respond) {
          if (inRange(each.msgA)) expectAccepts(each);
          else expectError(() => expectAccepts(each), 'INVALID_MESSAGE');
        }
        for (const each of malformed.finish) {
          if (inRange(each.msgB)) expectFinishes(cases[each.case], each);
          else expectError(() => expectFinishes(cases[each.case], each), 'INVALID_MESSAGE');
        }
      });

      test('reconciliation on the rounding boundaries', () => {
        for (const { v, dither, helprec, r, rec } of vectors(file).reconciliation) {
          const [hints] = probe[`${name}_help_rec`](Int16Array.from(v), fromHex(dither));
          expect(hex(packBits(int16s(hints), 2))).toBe(helprec);
          const given = Int16Array.from(unpackBits(fromHex(r), 2));
          expect(hex(probe[`${name}_rec`](Int16Array.from(v), given)[0])).toBe(rec);
        }
      });
    });
  });
});

test.skipIf(!hasVectors).each(backends)(
  "newhope1024 takes Bouncy Castle's messages on %s",
  async (backend) => {
    const scheme = await withBackend(schemes.newhope1024, backend);
    const { cases, bouncycastle } = vectors('newhope.json');
    expect.assertions(6);
    for (const { msgA, coinsB, ss } of bouncycastle.respond) {
      expect(hex(scheme.accept(fromHex(msgA), fromHex(coinsB)).sharedSecret)).toBe(ss);
    }
    for (const { case: i, msgB, ss } of bouncycastle.finish) {
      expect(hex(scheme.offer(fromHex(cases[i].coinsA)).finish(fromHex(msgB)))).toBe(ss);
    }
  },
);
