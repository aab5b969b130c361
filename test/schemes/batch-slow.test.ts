// A batch gives what the single calls give, errors included.
import { NttkitError } from 'nttkit';
import { availableBackends, withBackend } from 'nttkit/backends';
import * as hybrid from 'nttkit/hybrid';
import * as mlKem from 'nttkit/ml-kem';
import * as nttru from 'nttkit/nttru';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { isPristine } from '../safety/watch.ts';
import { flipBit, fromHex, hex, range, shake } from '../support/data.ts';
import { hasVectors, vectors } from '../support/environment.ts';
import { expectError } from '../support/errors.ts';

const backends = await availableBackends();

/** Makes the generator give `stream`, and returns the i-th piece of it. */
function fixRandomness(size, stream = shake(128, 'batch', 8192)) {
  let at = 0;
  // A refill drops what is left, so this gives no more than one call into C takes.
  const getRandomValues = (pool) =>
    pool.set(stream.subarray(at, (at += Math.min(pool.length, 16 * size))));
  vi.stubGlobal('crypto', { getRandomValues });
  return (i) => stream.subarray(size * i, size * (i + 1));
}

function outcome(call) {
  try {
    return call();
  } catch (error) {
    return error;
  }
}

const comparable = (results) =>
  results.map((result) =>
    result instanceof NttkitError
      ? `${result.code}: ${result.message}`
      : JSON.stringify(result, (_, x) => (x instanceof Uint8Array ? hex(x) : x)),
  );

function expectSame(batch, singles) {
  expect(comparable(batch)).toEqual(comparable(singles));
  expect(isPristine()).toBe(true);
}

afterEach(() => vi.unstubAllGlobals());

describe.each(Object.entries({ ...mlKem, ...hybrid, ...nttru }))('%s', (_, scheme) => {
  const { lengths } = scheme;
  const pairs = range(35).map((i) => scheme.keygen(shake(128, `key ${i}`, lengths.seed)));
  const [{ publicKey, secretKey, seed = secretKey }] = pairs;
  const cipherTexts = range(35).map(
    (i) => scheme.encapsulate(publicKey, shake(128, `${i}`, lengths.msgRand)).cipherText,
  );

  describe.each(backends)('on %s', async (backend) => {
    const { keygenMany, encapsulateMany, decapsulateMany } = await withBackend(scheme, backend);

    // One call into C takes 16.
    test.each([0, 1, 7, 16, 35])('matches %i single calls', (count) => {
      const seeds = fixRandomness(lengths.seed);
      expectSame(
        keygenMany(count),
        range(count).map((i) => scheme.keygen(seeds(i))),
      );

      const keys = pairs.slice(0, count).map((pair) => pair.publicKey);
      const coins = fixRandomness(lengths.msgRand);
      expectSame(
        encapsulateMany(keys),
        keys.map((key, i) => scheme.encapsulate(key, coins(i))),
      );

      const sent = cipherTexts.slice(0, count);
      const secrets = sent.map((cipherText) => scheme.decapsulate(cipherText, secretKey));
      for (const key of [secretKey, seed]) expectSame(decapsulateMany(sent, key), secrets);
    });

    test('a bad public key costs no other its result', () => {
      const bad = {
        0: 'text',
        3: publicKey.subarray(1),
        4: publicKey.map(() => 255),
        15: null,
        16: publicKey.map(() => 255),
        34: undefined,
      };
      const results = encapsulateMany(pairs.map((pair, i) => (i in bad ? bad[i] : pair.publicKey)));
      expectSame(
        results.map((result, i) => (i in bad ? result : result.sharedSecret)),
        pairs.map((pair, i) =>
          outcome(() =>
            i in bad
              ? scheme.encapsulate(bad[i])
              : scheme.decapsulate(results[i].cipherText, pair.secretKey),
          ),
        ),
      );
      expect(results.filter((result) => result instanceof NttkitError)).toHaveLength(6);
    });

    test('a bad ciphertext costs no other its result', () => {
      const damage = [
        (c) => c,
        (c) => flipBit(c, 9),
        (c) => c.subarray(1),
        (c) => c.buffer,
        () => 7,
      ];
      // The second call into C gets no element at all.
      const sent = cipherTexts.map((c, i) => damage[i >> 4 === 1 ? 2 : i % 5](c));
      expectSame(
        decapsulateMany(sent, secretKey),
        sent.map((c) => outcome(() => scheme.decapsulate(c, secretKey))),
      );
    });

    test('a bad secret key throws, even with nothing to decapsulate', () => {
      for (const sent of [[], cipherTexts]) {
        // Any 32 bytes are a hybrid's secret key.
        if (scheme.info.type !== 'hybrid')
          expectError(
            () =>
              decapsulateMany(
                sent,
                secretKey.map(() => 255),
              ),
            'INVALID_KEY',
            /secretKey/,
          );
        expectError(() => decapsulateMany(sent, secretKey.subarray(1)), 'INVALID_LENGTH');
        expectError(() => decapsulateMany(sent), 'INVALID_TYPE');
      }
      expect(isPristine()).toBe(true);
    });
  });

  test('every output has a buffer of its own', () => {
    const results = [...scheme.keygenMany(2), ...scheme.encapsulateMany([publicKey, publicKey])];
    const outputs = [
      ...results.flatMap(Object.values).filter(ArrayBuffer.isView),
      ...scheme.decapsulateMany(cipherTexts, seed),
    ];
    expect(outputs.filter((bytes) => bytes.buffer.byteLength !== bytes.length)).toEqual([]);
    expect(new Set(outputs.map(hex)).size).toBe(outputs.length);
  });

  test('refuses what is no list or count, and one past the limit', () => {
    for (const count of [-1, 1.5, NaN, Infinity, 100_001])
      expectError(() => scheme.keygenMany(count), 'INVALID_PARAMETER', /count .* 100000/);
    for (const count of ['3', 3n, undefined])
      expectError(() => scheme.keygenMany(count), 'INVALID_TYPE');
    for (const many of [
      scheme.encapsulateMany,
      (list) => scheme.decapsulateMany(list, secretKey),
    ]) {
      for (const list of [publicKey, { length: 1 }, new Set(), 'keys', undefined])
        expectError(() => many(list), 'INVALID_TYPE', /must be an array/);
      expectError(() => many(Array(2 ** 32 - 1)), 'INVALID_LENGTH', /at most 100000/);
    }
  });

  test("a getter in the list cannot disturb the batch's frame", () => {
    const get = () => (scheme.decapsulateMany(cipherTexts, pairs[1].secretKey), cipherTexts[2]);
    expectSame(
      scheme.decapsulateMany(Object.defineProperty([...cipherTexts], 2, { get }), secretKey),
      scheme.decapsulateMany(cipherTexts, secretKey),
    );
  });

  test('without randomness it throws, and recovers', () => {
    vi.stubGlobal('crypto', {});
    expectError(() => scheme.keygenMany(2), 'NO_RANDOMNESS');
    expectError(() => scheme.encapsulateMany([publicKey]), 'NO_RANDOMNESS');
    vi.unstubAllGlobals();
    expect(scheme.keygenMany(2)).toHaveLength(2);
  });
});

test.skipIf(!hasVectors)('NTTRU draws again for a seed with no inverse', () => {
  const stream = shake(128, 'retry', 1024);
  stream.set(fromHex(vectors('nttru.json').retry[0].keygenCoins).subarray(0, 32), 32);
  const seeds = fixRandomness(32, stream);
  expectSame(
    nttru.nttru768.keygenMany(3),
    [0, 3, 2].map((i) => nttru.nttru768.keygen(seeds(i))),
  );
});
