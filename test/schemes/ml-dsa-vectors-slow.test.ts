// Known answers: NIST's vectors, and the digests of Go and of C2SP's CCTV.
import { withBackend } from 'nttkit/backends';
import * as schemes from 'nttkit/ml-dsa';
import { describe, expect, test } from 'vitest';
import { accumulate, fromHex, hash, hex, shake } from '../support/data.ts';
import { hasVectors, vectors } from '../support/environment.ts';
import { prehashFramed, prehashed } from '../support/prehash.ts';
import { backends } from '../support/probe.ts';

const ACCUMULATED = {
  44: {
    100: 'd51148e1f9f4fa1a723a6cf42e25f2a99eb5c1b378b3d2dbbd561b1203beeae4',
    10000: 'e7fd21f6a59bcba60d65adc44404bb29a7c00e5d8d3ec06a732c00a306a7d143',
  },
  65: {
    100: '8358a1843220194417cadbc2651295cd8fc65125b5a5c1a239a16dc8b57ca199',
    10000: '5ff5e196f0b830c3b10a9eb5358e7c98a3a20136cb677f3ae3b90175c3ace329',
  },
  87: {
    100: '8c3ad714777622b8f21ce31bb35f71394f23bc0fcf3c78ace5d608990f3b061b',
    10000: '80a8cf39317f7d0be0e24972c51ac152bd2a3e09bc0c32ce29dd82c4e7385e60',
  },
};

const BENCHMARK_SIGNATURES = {
  44: '903c593e86d19f2d936b2ebb6a699eae4a8fc2bf21fef2da7c01128f777227c4',
  65: 'ee6dcb64af036c48509abd9d3b05dc71fc252a57b80ca6532908fe0d95d071d3',
  87: 'afd707555bf184e6696f8f418e558d4000149c36155173d237a09eca6b54071b',
};

const EMPTY = new Uint8Array(0);
const DETERMINISTIC = { extraEntropy: false };
const sha256 = (...parts) => hex(hash('sha256', ...parts));

/** NIST's internal interface takes M′ unframed, which only μ can express. */
const muOf = (publicKey, message) =>
  shake(256, Buffer.concat([shake(256, publicKey, 64), message]), 64);

/** A digest below the set's strength is signed only inside μ. */
function signable(set, publicKey, message, request) {
  const { prehash, context = EMPTY } = request;
  if (!prehash || message.length >= { 44: 32, 65: 48, 87: 64 }[set]) return [message, request];
  return [muOf(publicKey, prehashFramed(context, prehash, message)), { externalMu: true }];
}

/** The message and the options for a case of any of NIST's interfaces. */
function requestOf(each, publicKey) {
  if (each.externalMu) return [fromHex(each.mu), { externalMu: true }];
  const message = fromHex(each.message);
  if (each.signatureInterface === 'internal')
    return [muOf(publicKey, message), { externalMu: true }];
  const context = fromHex(each.context);
  if (each.preHash === 'pure') return [message, { context }];
  const [digest, prehash] = prehashed(each.hashAlg, message);
  return [digest, { context, prehash }];
}

function signRejectionCase(scheme, { seed, message }) {
  const { publicKey, secretKey } = scheme.keygen(fromHex(seed));
  const mu = muOf(publicKey, fromHex(message));
  const signature = scheme.sign(mu, secretKey, { ...DETERMINISTIC, externalMu: true });
  return { keysSha256: sha256(publicKey, secretKey), signatureSha256: sha256(signature) };
}

describe.each([...backends, 'js'])('on %s', async (backend) => {
  const on = {};
  for (const set of [44, 65, 87]) on[set] = await withBackend(schemes[`ml_dsa${set}`], backend);

  describe.each([44, 65, 87])('ML-DSA-%i', (set) => {
    const scheme = on[set];
    const isOurs = ({ parameterSet }) => parameterSet === `ML-DSA-${set}`;
    const acvp = (file) =>
      vectors(`ml-dsa/acvp-${file}.json`)
        .testGroups.filter(isOurs)
        .flatMap(({ tests, ...group }) => tests.map((each) => ({ ...group, ...each })));

    // Without vector instructions, 10,000 rounds take from half a minute to several.
    const isSlow = /scalar|js/.test(backend) && !process.env.NTTKIT_LONG;
    const lengths = isSlow ? [100] : [100, 10000];
    for (const rounds of lengths)
      test(
        `reproduces the digest of ${rounds} rounds`,
        { timeout: 900_000, tags: rounds > 100 ? 'slow' : [] },
        () => {
          const digest = accumulate(rounds, [32], (seed) => {
            const { publicKey, secretKey } = scheme.keygen(seed);
            const signature = scheme.sign(EMPTY, secretKey, DETERMINISTIC);
            if (!scheme.verify(signature, EMPTY, publicKey)) throw new Error('it does not verify');
            return [publicKey, signature];
          });
          expect(digest).toBe(ACCUMULATED[set][rounds]);
        },
      );

    describe.skipIf(!hasVectors)("NIST's ACVP cases of", () => {
      test('key generation', () => {
        const cases = acvp('keygen');
        expect(cases).toHaveLength(25);
        for (const { seed, pk, sk } of cases) {
          const { publicKey, secretKey } = scheme.keygen(fromHex(seed));
          const made = [publicKey, secretKey, scheme.getPublicKey(secretKey)].map(hex);
          expect(made).toEqual([pk, sk, pk].map((text) => text.toLowerCase()));
        }
      });

      test('signing', () => {
        const cases = acvp('siggen');
        expect(cases).toHaveLength(84);
        for (const each of cases) {
          const key = fromHex(each.seed ?? each.sk);
          const publicKey = scheme.getPublicKey(key);
          const [message, request] = signable(set, publicKey, ...requestOf(each, publicKey));
          const options = { ...request, extraEntropy: !each.deterministic && fromHex(each.rnd) };
          const signature = scheme.sign(message, key, options);
          expect(hex(signature), `case ${each.tcId}`).toBe(each.signature.toLowerCase());
        }
      });

      test('verification', () => {
        const cases = acvp('sigver');
        expect(cases).toHaveLength(60);
        for (const each of cases) {
          const [publicKey, signature] = [each.pk, each.signature].map(fromHex);
          const [message, options] = requestOf(each, publicKey);
          const verdict = scheme.verify(signature, message, publicKey, options);
          expect(verdict, `case ${each.tcId}`).toBe(each.testPassed);
        }
      });

      test('rare and long runs of rejections', () => {
        const cases = vectors('ml-dsa/acvp-rejections.json').filter(isOurs);
        expect(cases.length).toBeGreaterThan(4);
        for (const each of cases) {
          expect(signRejectionCase(scheme, each)).toEqual({
            keysSha256: each.keysSha256.toLowerCase(),
            signatureSha256: each.signatureSha256.toLowerCase(),
          });
        }
      });
    });

    test.skipIf(!hasVectors)("signs the benchmark's messages", () => {
      const key = scheme.prepareSecret(scheme.keygen(new Uint8Array(32)));
      const signatures = vectors(`ml-dsa/benchmark/ML-DSA-${set}.json`).map((text) =>
        key.sign(Buffer.from(text), DETERMINISTIC),
      );
      expect(sha256(...signatures)).toBe(BENCHMARK_SIGNATURES[set]);
    });
  });

  test('an unlucky seed needs a third block for a secret polynomial', () => {
    const { publicKey } = on[65].keygen(fromHex('4f27'.padEnd(64, '0')));
    expect(sha256(publicKey)).toBe(
      'a667a37ffa29ddea3de5973c9aae6bbe6ee302a9352df28bdb1630f37e46b8aa',
    );
  });

  // One of NIST's cases. A signature whose masks repeat or skip a number would still verify.
  test('the number of a mask can pass 255', () => {
    const { signatureSha256 } = signRejectionCase(on[87], {
      seed: 'b5c07ecefe9e7c3b885fdef032bdf9f807b4011e2dfe6806c088d2081631c8eb',
      message: 'd1d5c2d167d6e62906790a5fedf5a0a754cfaf47e6a11aeb93fb8c41934c31f8',
    });
    expect(signatureSha256).toBe(
      '54f0a9cb26f98b394a35918eca6760ebd10753fc5cdba8be508873ad83538131',
    );
  });
});
