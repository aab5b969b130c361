import { withBackend } from 'nttkit/backends';
import * as schemes from 'nttkit/ml-kem';
import { describe, expect, test } from 'vitest';
import {
  accumulateForms,
  flipBit,
  fromHex,
  hash,
  hex,
  packBits,
  range,
  seeded,
  unpackBits,
} from '../support/data.ts';
import { hasVectors, vectors } from '../support/environment.ts';
import { expectError } from '../support/errors.ts';
import { backends } from '../support/probe.ts';

// Form A absorbs ek, c, K and the key of an invalid ciphertext. Form B also absorbs dk after ek.
const DIGESTS = {
  512: {
    100: [
      '86b1b4703b8ffef6f7f3290c6dbce4ad954498a0673ded401a94828e8c519a59',
      '449120c6e320ef3e9fbfa2316e5f2d2e1e6dd37d8ff5d086d5d2db7d42aff0a1',
    ],
    10000: [
      'e0112db334d4240ca6feed5b0beab1318925edd4ff7d840c2ebe6d61971fc14c',
      '705dcffc87f4e67e35a09dcaa31772e86f3341bd3ccf1e78a5fef99ae6a35a13',
    ],
  },
  768: {
    100: [
      '1114b1b6699ed191734fa339376afa7e285c9e6acf6ff0177d346696ce564415',
      '8d65b902f28edc683cebee2872962fd165a4d197c9e24ec74caa4470270df0b7',
    ],
    10000: [
      '8a518cc63da366322a8e7a818c7a0d63483cb3528d34a4cf42f35d5ad73f22fc',
      'f959d18d3d1180121433bf0e05f11e7908cf9d03edc150b2b07cb90bef5bc1c1',
    ],
  },
  1024: {
    100: [
      '800018fec3e2723f73f1d657fe239b4d5d8782efaade297e8cd448e54cc2ac00',
      'c3ffe9ebecfa479c142656cbfbc6417efa05b77e994fe538eef4daed166363df',
    ],
    10000: [
      'f1a3925c9cf8538bb104c56efb2f5ecb74cc3df25087460b73f6c873e96bcb6a',
      'e3bf82b013307b2e9d47dde791ff6dfc82e694e6382404abdb948b908b75bad5',
    ],
  },
};
const MILLION_ROUNDS_768 = '424bf8f0e8ae99b78d788a6e2e8e9cdaf9773fc0c08a6f433507cb559edfd0f0';

// From C2SP's CCTV: with this ρ, Â[0][0] needs a fourth block of SHAKE128.
const UNLUCKY_RHO = '5c3c6fe50d06fc1bbbffafc56ab7050f2773ee8ef8d28ca4b97b43c8d7202e71';
const UNLUCKY_HASHES = {
  512: '924d69cb8455afa7a118a53d3529ff58b273bce821e92a14e4930a624da3f79b',
  768: '5ee2a38cc1ca627f119d7940d3a21b8ef25fc19bd88f33cdfd827b63a42d0a60',
  1024: '319dfaa226cbadea3bd1e5d36049c341dc8e324721da8e8def274ed3aae461f8',
};

/** Both forms' digests, from one run. */
function accumulated(scheme, rounds) {
  return accumulateForms(rounds, [64, 32, scheme.lengths.cipherText], (seed, m, invalid) => {
    const { publicKey, secretKey } = scheme.keygen(seed);
    const { cipherText, sharedSecret } = scheme.encapsulate(publicKey, m);
    if (hex(scheme.decapsulate(cipherText, secretKey)) !== hex(sharedSecret))
      throw new Error('the secrets differ');
    const rest = [cipherText, sharedSecret, scheme.decapsulate(invalid, secretKey)];
    return [
      [publicKey, ...rest],
      [publicKey, secretKey, ...rest],
    ];
  });
}

describe.each([512, 768, 1024])('ML-KEM-%i', (size) => {
  const k = size / 256;
  const acvp = (file, kind) =>
    vectors(`ml-kem/acvp-${file}.json`)
      .testGroups.filter(
        (group) => group.parameterSet === `ML-KEM-${size}` && group.function === kind,
      )
      .flatMap(({ tests, keyFormat }) => tests.map((each) => ({ ...each, keyFormat })));
  const bothFiles = (kind) => [...acvp('encapdecap', kind), ...acvp('encapdecap-tr1', kind)];

  describe.each(backends)('on %s', async (backend) => {
    const scheme = await withBackend(schemes[`ml_kem${size}`], backend);
    const random = seeded(`ml-kem ${size}`);
    const { publicKey, secretKey, seed } = scheme.keygen(random.bytes(64));
    const { cipherText } = scheme.encapsulate(publicKey, random.bytes(32));
    const usesOfPublicKey = [scheme.encapsulate, scheme.prepare];
    const usesOfSecretKey = [
      scheme.getPublicKey,
      scheme.prepareSecret,
      (key) => scheme.decapsulate(cipherText, key),
      (key) => scheme.prepare(publicKey).decapsulate(cipherText, key),
    ];

    for (const [rounds, tags] of [[100], [10000, 'slow']])
      test(`reproduces the accumulated digests of ${rounds} rounds`, { tags }, () => {
        expect(accumulated(scheme, rounds)).toEqual(DIGESTS[size][rounds]);
      });

    if (process.env.NTTKIT_LONG && size === 768) {
      test('reproduces the digest of a million rounds', { timeout: 3_600_000 }, () => {
        expect(accumulated(scheme, 1_000_000)[0]).toBe(MILLION_ROUNDS_768);
      });
    }

    test('samples the unlucky matrix', () => {
      const key = Buffer.concat([Buffer.alloc(384 * k), fromHex(UNLUCKY_RHO)]);
      const m = new Uint8Array(32);
      for (const result of [scheme.encapsulate(key, m), scheme.prepare(key).encapsulate(m)]) {
        expect(hex(hash('sha3-256', result.cipherText))).toBe(UNLUCKY_HASHES[size]);
      }
    });

    test('the seed serves as the secret key, for valid and invalid ciphertexts', () => {
      expect(scheme.keygen(seed)).toMatchObject({ publicKey, secretKey, seed });
      expect(scheme.getPublicKey(seed)).toEqual(publicKey);
      for (const each of [cipherText, flipBit(cipherText, 9)]) {
        const expected = scheme.decapsulate(each, secretKey);
        expect(scheme.decapsulate(each, seed)).toEqual(expected);
        expect(scheme.prepareSecret(seed).decapsulate(each)).toEqual(expected);
        expect(scheme.prepare(publicKey).decapsulate(each, seed)).toEqual(expected);
      }
    });

    test('a change to any byte of a ciphertext gives J(z ‖ c)', () => {
      for (const i of range(cipherText.length)) {
        const damaged = flipBit(cipherText, 8 * i + (i % 8));
        expect(hex(scheme.decapsulate(damaged, secretKey))).toBe(
          hex(hash('shake256', seed.subarray(32), damaged)),
        );
      }
    });

    test('the modulus check runs on every call, also inside a secret key with a matching hash', () => {
      const fields = unpackBits(publicKey.subarray(0, -32), 12);
      for (const position of range(256 * k)) {
        const ek = Buffer.concat([
          packBits(fields.with(position, 3329), 12),
          publicKey.subarray(-32),
        ]);
        const dk = Buffer.concat([
          secretKey.subarray(0, 384 * k),
          ek,
          hash('sha3-256', ek),
          seed.subarray(32),
        ]);
        expectError(() => usesOfPublicKey[position % 2](ek), 'INVALID_KEY', /^publicKey.*3329/);
        expectError(() => usesOfSecretKey[position % 4](dk), 'INVALID_KEY', /^secretKey.*3329/);
      }
    });

    test('the hash check runs on every call', () => {
      for (const byte of range(64)) {
        const damaged = flipBit(secretKey, 8 * (secretKey.length - 96 + byte));
        for (const use of usesOfSecretKey)
          expectError(() => use(damaged), 'INVALID_KEY', /^secretKey.*hash/);
      }
    });

    test('ŝ is read modulo q, as ByteDecode requires', () => {
      const lifted = unpackBits(secretKey.subarray(0, 384 * k), 12).map((x) =>
        x + 3329 < 4096 ? x + 3329 : x,
      );
      const key = Buffer.concat([packBits(lifted, 12), secretKey.subarray(384 * k)]);
      expect(scheme.decapsulate(cipherText, key)).toEqual(
        scheme.decapsulate(cipherText, secretKey),
      );
    });

    describe.skipIf(!hasVectors)('ACVP', () => {
      const upper = (bytes) => hex(bytes).toUpperCase();

      test('key generation', () => {
        expect.assertions(25);
        for (const { d, z, ek, dk } of acvp('keygen')) {
          const key = scheme.keygen(fromHex(d + z));
          expect([key.publicKey, key.secretKey, key.seed].map(upper)).toEqual([ek, dk, d + z]);
        }
      });

      test('encapsulation', () => {
        expect.assertions(50);
        for (const { ek, m, c, k: key } of bothFiles('encapsulation')) {
          expect(Object.values(scheme.encapsulate(fromHex(ek), fromHex(m))).map(upper)).toEqual([
            c,
            key,
          ]);
        }
      });

      test('decapsulation', () => {
        expect.assertions(30);
        for (const { keyFormat, dk, d, z, c, k: key } of bothFiles('decapsulation')) {
          expect(
            upper(scheme.decapsulate(fromHex(c), fromHex(keyFormat === 'seed' ? d + z : dk))),
          ).toBe(key);
        }
      });

      test.each([
        ['encapsulationKeyCheck', ({ ek }) => scheme.encapsulate(fromHex(ek))],
        ['decapsulationKeyCheck', ({ dk }) => scheme.decapsulate(cipherText, fromHex(dk))],
      ])('%s', (kind, use) => {
        const cases = bothFiles(kind);
        expect(cases).toHaveLength(20);
        for (const each of cases) {
          if (each.testPassed) use(each);
          else expectError(() => use(each), 'INVALID_KEY');
        }
      });
    });
  });
});
