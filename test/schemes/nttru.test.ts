import { withBackend } from 'nttkit/backends';
import * as schemes from 'nttkit/nttru';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { probes } from '../../tools/records/nttru.ts';
import { callerOf } from '../../tools/replay/frames.ts';
import { accumulate, flipBit, fromHex, hex, range, seeded } from '../support/data.ts';
import { hasVectors, vectors } from '../support/environment.ts';
import { expectError } from '../support/errors.ts';
import * as model from '../support/nttru-model.ts';
import { backends, probeEngine } from '../support/probe.ts';

afterEach(() => vi.unstubAllGlobals());

describe.each([
  ['nttru768', 1000, '5d09c261b17715f2f8b322a8d7afbca8324f49af297e1ca70b31f7297cfb085b'],
  ['nttru768_ext', 100, '96405b0eb75de111525ac985734fd78d82d024bda49b4cb502f092437542c32d'],
])('%s', (name, rounds, digest) => {
  describe.each(backends)('on %s', async (backend) => {
    const scheme = await withBackend(schemes[name], backend);
    const random = seeded(name);
    const { publicKey, secretKey } = scheme.keygen(random.bytes(32));
    const { cipherText, sharedSecret } = scheme.encapsulate(publicKey, random.bytes(32));

    test('reproduces the accumulated digest', () => {
      const result = accumulate(rounds, [32, 32], (seed, coins) => {
        const keys = scheme.keygen(seed);
        const sent = scheme.encapsulate(keys.publicKey, coins);
        expect(hex(scheme.decapsulate(sent.cipherText, keys.secretKey))).toBe(
          hex(sent.sharedSecret),
        );
        return [keys.publicKey, keys.secretKey, sent.cipherText, sent.sharedSecret];
      });
      expect(result).toBe(digest);
    });

    test('matches the slow model', () => {
      for (const _ of range(5)) {
        const [seed, coins] = [random.bytes(32), random.bytes(32)];
        const keys = scheme.keygen(seed);
        expect(model.areKeysOf(seed, keys)).toBe(true);
        expect(Object.values(scheme.encapsulate(keys.publicKey, coins)).map(hex)).toEqual(
          model.encapsulate[name](keys.publicKey, coins).map(hex),
        );
      }
    });

    test('rejects a change to any byte, and a field that is right only modulo q', () => {
      const fields = model.unpackQ(cipherText);
      fields[fields.findIndex((x) => x + model.Q < 8192)] += model.Q;
      const congruent = Buffer.concat([model.packQ(fields), cipherText.subarray(1248)]);
      const flipped = range(cipherText.length).map((i) => flipBit(cipherText, 8 * i + (i % 8)));
      for (const damaged of [congruent, ...flipped]) {
        expectError(() => scheme.decapsulate(damaged, secretKey), 'REJECTED', /^cipherText/);
      }
      expect(scheme.decapsulate(cipherText, secretKey)).toEqual(sharedSecret);
    });

    test('on rejection, C writes nothing at all', () => {
      const [probe] = probes;
      const caller = callerOf(probe, probeEngine('nttru', backend));
      const operation = probe.operations.find((each) => each.name === `${name}_decapsulate`);
      const frame = caller.frame(operation, { cipherText: flipBit(cipherText, 0), secretKey });
      const { status, after } = caller.call(frame);
      expect(status).not.toBe(0);
      expect(after).toEqual(frame.before);
    });

    test('refuses a key with q in any position', () => {
      for (const position of range(768)) {
        const bad = model.packQ(
          Array(768)
            .fill(model.Q - 1)
            .with(position, model.Q),
        );
        expectError(() => scheme.encapsulate(bad), 'INVALID_KEY', /^publicKey.*7681/);
        const key = Buffer.concat(position % 2 ? [bad, publicKey] : [publicKey, bad]);
        expectError(() => scheme.decapsulate(cipherText, key), 'INVALID_KEY', /^secretKey.*7681/);
        expectError(() => scheme.getPublicKey(key), 'INVALID_KEY');
      }
    });
  });
});

describe.skipIf(!hasVectors).each(backends)("the authors' vectors on %s", async (backend) => {
  const scheme = await withBackend(schemes.nttru768, backend);

  test('exchanges, with and without a retry', () => {
    const { cases, retry } = vectors('nttru.json');
    expect.assertions(21);
    for (const { keygenCoins, encapsCoins, pk, sk, ct, ss } of [...cases, ...retry]) {
      const { publicKey, secretKey } = scheme.keygen(fromHex(keygenCoins));
      const { cipherText, sharedSecret } = scheme.encapsulate(publicKey, fromHex(encapsCoins));
      const received = scheme.decapsulate(cipherText, secretKey);
      expect([publicKey, secretKey, cipherText, sharedSecret, received].map(hex)).toEqual([
        pk,
        sk,
        ct,
        ss,
        ss,
      ]);
    }
  });

  test('a seed whose f has no inverse is an error, unless another follows it', () => {
    const [{ keygenCoins, pk }] = vectors('nttru.json').retry;
    const [bad, good] = [fromHex(keygenCoins.slice(0, 64)), fromHex(keygenCoins.slice(64))];
    expectError(() => scheme.keygen(bad), 'INVALID_PARAMETER', /no inverse/);
    expectError(() => scheme.keygen(Buffer.concat([bad, bad])), 'INVALID_PARAMETER');
    expect(hex(scheme.keygen(Buffer.concat([good, bad])).publicKey)).toBe(pk);
    vi.stubGlobal('crypto', { getRandomValues: (array) => array.set([...bad, ...bad, ...good]) });
    expect(hex(scheme.keygen().publicKey)).toBe(pk);
  });

  test('tampered ciphertexts and non-canonical keys are refused', () => {
    const { cases, tampered, noncanonicalPk } = vectors('nttru.json');
    expect([tampered.length, noncanonicalPk.length]).toEqual([10, 2]);
    for (const each of tampered) {
      expectError(
        () => scheme.decapsulate(fromHex(each.ct), fromHex(cases[each.case].sk)),
        'REJECTED',
      );
    }
    for (const { pk } of noncanonicalPk)
      expectError(() => scheme.encapsulate(fromHex(pk)), 'INVALID_KEY');
  });
});
