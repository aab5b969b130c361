import { withBackend } from 'nttkit/backends';
import * as schemes from 'nttkit/ml-dsa';
import { describe, expect, test } from 'vitest';
import { flipBit, hash, hex, packBits, range, seeded, shake, unpackBits } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { SETS } from '../support/ml-dsa-model.ts';
import { runModule } from '../support/node.ts';
import { backends } from '../support/probe.ts';

const EMPTY = new Uint8Array(0);
const random = seeded('ml-dsa');
const [seed, message, context] = [32, 100, 9].map(random.bytes);
const fixed = { context, extraEntropy: false };

const muOf = (publicKey, ...parts) =>
  shake(256, Buffer.concat([shake(256, publicKey, 64), ...parts]), 64);

describe.each(backends)('on %s', (backend) => {
  describe.each([44, 65, 87])('ML-DSA-%i', async (set) => {
    const scheme = await withBackend(schemes[`ml_dsa${set}`], backend);
    const { publicKey, secretKey } = scheme.keygen(seed);
    const signature = scheme.sign(message, secretKey, fixed);
    const usesOfSecretKey = [
      scheme.getPublicKey,
      scheme.prepareSecret,
      scheme.createSigner,
      (key) => scheme.sign(message, key),
      (key) => scheme.sign(new Uint8Array(100_000), key),
    ];

    test('the seed serves as the secret key', () => {
      expect(scheme.getPublicKey(seed)).toEqual(publicKey);
      expect(scheme.sign(message, seed, fixed)).toEqual(signature);
      expect(scheme.prepareSecret(seed).sign(message, fixed)).toEqual(signature);
      expect(scheme.createSigner(seed, fixed).update(message).finish()).toEqual(signature);
      const fresh = scheme.keygen();
      expect(scheme.keygen(fresh.seed)).toEqual(fresh);
      expect(fresh.seed).not.toEqual(scheme.keygen().seed);
    });

    test('signing is hedged by default', () => {
      const prepared = scheme.prepareSecret(seed);
      const signatures = [undefined, {}, { extraEntropy: undefined }].flatMap((options) => [
        scheme.sign(message, secretKey, options),
        prepared.sign(message, options),
        scheme.createSigner(seed, options).update(message).finish(),
      ]);
      signatures.push(scheme.sign(message, seed, { extraEntropy: false }));
      expect(new Set(signatures.map(hex)).size).toBe(10);
      for (const each of signatures) expect(scheme.verify(each, message, publicKey)).toBe(true);
    });

    test('a change to any byte of a signature gives false', () => {
      const key = scheme.prepare(publicKey);
      const accepted = range(signature.length).filter((i) =>
        key.verify(flipBit(signature, 8 * i + (i % 8)), message, fixed),
      );
      expect(accepted).toEqual([]);
      expect(key.verify(signature, message, fixed)).toBe(true);
    });

    test('so does a signature of any other length', () => {
      const { length } = signature;
      for (const bytes of [0, 1, length - 1, length + 1, 2 ** 20]) {
        const other = Buffer.concat([signature], bytes);
        expect(scheme.verify(other, message, publicKey, fixed)).toBe(false);
        expect(scheme.prepare(publicKey).verify(other, message, fixed)).toBe(false);
        expect(scheme.createVerifier(publicKey, fixed).update(message).finish(other)).toBe(false);
      }
    });

    test('an expanded key must be in range', () => {
      const { k, l, eta } = SETS[set];
      const bits = eta === 2 ? 3 : 4;
      const end = 128 + 32 * bits * (k + l);
      const stored = unpackBits(secretKey.subarray(128, end), bits);
      for (const at of [0, 256 * l, stored.length - 1]) {
        for (const value of [2 * eta + 1, 2 ** bits - 1]) {
          const key = secretKey.slice();
          key.set(packBits(stored.with(at, value), bits), 128);
          for (const use of usesOfSecretKey)
            expectError(() => use(key), 'INVALID_KEY', /out of range/);
        }
      }
    });

    test('a change to any part of an expanded key but K is refused', () => {
      const { length } = secretKey;
      const t0 = length - 416 * SETS[set].k;
      for (const at of [0, 31, 64, 127, 128, t0 - 1, t0, t0 + 1000, length - 1]) {
        for (const use of usesOfSecretKey)
          expectError(() => use(flipBit(secretKey, 8 * at)), 'INVALID_KEY', /secretKey is damaged/);
      }
      expect(scheme.getPublicKey(flipBit(secretKey, 8 * 40))).toEqual(publicKey);
      expect(scheme.sign(message, secretKey, fixed)).toEqual(signature);
    });
  });

  describe('messages', async () => {
    const scheme = await withBackend(schemes.ml_dsa44, backend);
    const { publicKey } = scheme.keygen(seed);
    const [signing, verifying] = [scheme.prepareSecret(seed), scheme.prepare(publicKey)];
    const expected = (whole) =>
      signing.sign(muOf(publicKey, Uint8Array.of(0, context.length), context, whole), {
        externalMu: true,
        extraEntropy: false,
      });

    // μ's first block ends after 61 bytes of the message, and one call takes 8 KiB.
    const lengths = [0, 1, 60, 61, 62, 197, 8191, 8192, 8193, 65536, 65537, 300_000];
    test.each(lengths)('of %i bytes are signed alike, whole or in pieces', (length) => {
      const whole = random.bytes(length);
      const signature = expected(whole);
      expect(scheme.sign(whole, seed, fixed)).toEqual(signature);
      expect(signing.sign(whole, fixed)).toEqual(signature);
      expect(scheme.verify(signature, whole, publicKey, fixed)).toBe(true);
      expect(verifying.verify(signature, whole, fixed)).toBe(true);
      expect(verifying.verify(signature, Buffer.concat([whole], length + 1), fixed)).toBe(false);

      const cuts = [0, ...random.integers(6, 0, length).toSorted((a, b) => a - b), length];
      const signer = scheme.createSigner(seed, fixed);
      const verifier = scheme.createVerifier(publicKey, fixed);
      for (const [i, end] of cuts.slice(1).entries()) {
        for (const each of [signer, verifier]) each.update(whole.subarray(cuts[i], end));
      }
      expect(signer.finish()).toEqual(signature);
      expect(verifier.finish(signature)).toBe(true);
    });

    test('can be in progress in more signers than fit in the resident memory', () => {
      const signers = range(200).map(() => scheme.createSigner(seed, fixed));
      for (const round of range(3)) {
        for (const [i, signer] of signers.entries()) signer.update(Uint8Array.of(i, round));
      }
      for (const [i, signer] of signers.entries())
        expect(hex(signer.finish())).toBe(hex(expected(Uint8Array.of(i, 0, i, 1, i, 2))));
    });
  });
});

describe('ML-DSA-65', () => {
  const scheme = schemes.ml_dsa65;
  const { publicKey, secretKey } = scheme.keygen(seed);
  const signature = scheme.sign(message, seed, fixed);
  const digest = hash('sha512', message);
  const whole = [
    (options, bytes = message) => scheme.sign(bytes, seed, options),
    (options, bytes = message) => scheme.prepareSecret(seed).sign(bytes, options),
    (options, bytes = message) => scheme.verify(EMPTY, bytes, publicKey, options),
    (options, bytes = message) => scheme.prepare(publicKey).verify(EMPTY, bytes, options),
  ];
  const inPieces = [
    (options) => scheme.createSigner(seed, options),
    (options) => scheme.createVerifier(publicKey, options),
  ];

  test('a signature holds for one context, one mode and one hash function', () => {
    const modes = [
      {},
      { context },
      { context: new Uint8Array(255) },
      { prehash: 'SHA-512' },
      { prehash: 'SHA-512', context },
      { prehash: 'SHA3-512' },
      { externalMu: true },
    ];
    for (const mode of modes) {
      const made = scheme.sign(digest, seed, mode);
      expect(modes.filter((other) => scheme.verify(made, digest, publicKey, other))).toEqual([
        mode,
      ]);
    }
  });

  test('a signature of μ is an ordinary one', () => {
    const mu = muOf(publicKey, Uint8Array.of(0, context.length), context, message);
    expect(scheme.sign(mu, seed, { externalMu: true, extraEntropy: false })).toEqual(signature);
    expect(scheme.verify(signature, mu, publicKey, { externalMu: true })).toBe(true);
  });

  test.each([
    [{ context: new Uint8Array(256) }, 'INVALID_LENGTH', /context.*255.*256/],
    [{ context: 'text' }, 'INVALID_TYPE', /context/],
    [{ context: null }, 'INVALID_TYPE', /context/],
    [{ contxt: context }, 'INVALID_PARAMETER', /The options are .*context/],
    [{ ctx: context }, 'INVALID_PARAMETER', /The options are .*context/],
    [{ preHash: 'SHA-512' }, 'INVALID_PARAMETER', /The options are .*prehash/],
    [{ prehash: 'sha512' }, 'INVALID_PARAMETER', /SHA-512.*got "sha512"/],
    [{ prehash: 'toString' }, 'INVALID_PARAMETER', /prehash/],
    [{ prehash: true }, 'INVALID_TYPE', /prehash/],
    [{ externalMu: 1 }, 'INVALID_TYPE', /externalMu/],
    [{ externalMu: true, context }, 'INVALID_PARAMETER', /context.*μ/],
    [{ externalMu: true, prehash: 'SHA-512' }, 'INVALID_PARAMETER', /prehash.*μ/],
    [{ deterministic: true }, 'UNSUPPORTED', /extraEntropy: false/],
    [context, 'INVALID_TYPE', /options must be a plain object/],
    [context.buffer, 'INVALID_TYPE', /options must be a plain object/],
  ])('refuses bad options, case %#', (options, code, pattern) => {
    for (const use of [...whole, ...inPieces]) expectError(() => use(options), code, pattern);
  });

  test('extraEntropy is 32 bytes or false', () => {
    for (const use of [whole[0], whole[1], inPieces[0]]) {
      expectError(() => use({ extraEntropy: true }), 'INVALID_TYPE', /extraEntropy/);
      expectError(() => use({ extraEntropy: EMPTY }), 'INVALID_LENGTH', /extraEntropy.*32/);
    }
  });

  test('a digest or μ of the wrong length cannot be signed, and has no valid signature', () => {
    for (const options of [{ prehash: 'SHA-512' }, { externalMu: true }]) {
      for (const use of whole.slice(0, 2))
        expectError(() => use(options), 'INVALID_LENGTH', /message, as .* 64 bytes, got 100/);
      for (const use of inPieces) expectError(() => use(options), 'UNSUPPORTED', /in pieces/);
    }
    // This is what HashML-DSA would sign if it did not look at the length.
    const framing = Buffer.from('01000609608648016503040203', 'hex');
    const lax = scheme.sign(muOf(publicKey, framing, message), seed, { externalMu: true });
    expect(scheme.verify(lax, message, publicKey, { prehash: 'SHA-512' })).toBe(false);
    expect(scheme.verify(signature, message, publicKey, { externalMu: true })).toBe(false);
  });

  test('wrong types and wrong keys throw, even beside a bad signature', () => {
    for (const use of whole) expectError(() => use({}, 'text'), 'INVALID_TYPE', /message/);
    expectError(() => scheme.verify(hex(signature), message, publicKey), 'INVALID_TYPE', /hex/);
    for (const use of [
      scheme.prepare,
      scheme.createVerifier,
      (k) => scheme.verify(EMPTY, EMPTY, k),
    ])
      expectError(() => use(secretKey), 'INVALID_LENGTH', /publicKey must have 1952 bytes/);
    expectError(() => scheme.sign(message, publicKey), 'INVALID_LENGTH', /4032 or 32/);
    expectError(() => scheme.keygen(digest), 'INVALID_LENGTH', /seed/);
  });

  test('a transferred message or context does not pass for an empty one', () => {
    const gone = new Uint8Array(8);
    structuredClone(gone, { transfer: [gone.buffer] });
    for (const use of whole) {
      expectError(() => use({}, gone), 'INVALID_LENGTH', /message is detached/);
      expectError(() => use({ context: gone }), 'INVALID_LENGTH', /context is detached/);
    }
    for (const create of inPieces)
      expectError(() => create().update(gone), 'INVALID_LENGTH', /chunk is detached/);
  });

  test('a signer keeps nothing of its arguments, and a refused call changes nothing', () => {
    const [key, label, chunk] = [secretKey, context, message].map((bytes) => bytes.slice());
    const extraEntropy = new Uint8Array(32);
    const signer = scheme.createSigner(key, { context: label, extraEntropy }).update(chunk);
    for (const bytes of [key, label, chunk, extraEntropy]) bytes.fill(1);
    expectError(() => signer.update('text'), 'INVALID_TYPE', /chunk/);
    expect(signer.finish()).toEqual(signature);
    expect(extraEntropy).toEqual(new Uint8Array(32).fill(1));

    const verifier = scheme.createVerifier(publicKey, fixed).update(message);
    expectError(() => verifier.finish(), 'INVALID_TYPE', /signature/);
    expect(verifier.finish(signature)).toBe(true);
  });

  test('what is finished or cleaned cannot be used', () => {
    for (const create of inPieces) {
      for (const end of ['finish', 'clean']) {
        const stream = create();
        const given = create === inPieces[0] ? [] : [signature];
        stream[end](...given);
        expectError(() => stream.update(EMPTY), 'ALREADY_USED');
        expectError(() => stream.finish(...given), 'ALREADY_USED');
        stream.clean();
      }
    }
    const [signing, verifying] = [scheme.prepareSecret(seed), scheme.prepare(publicKey)];
    for (const key of [signing, verifying, signing]) key.clean();
    expectError(() => signing.sign(message), 'ALREADY_USED');
    for (const claimed of [signature, EMPTY])
      expectError(() => verifying.verify(claimed, message), 'ALREADY_USED');
  });

  test.each(['', 'simd128'])('a long message takes bounded memory, on backend "%s"', (backend) => {
    const source = `
      import { ml_dsa65 } from 'nttkit/ml-dsa';
      const seed = new Uint8Array(32).fill(1), message = new Uint8Array(2 ** 26).fill(7);
      const sign = (bytes) => ml_dsa65.sign(bytes, seed, { extraEntropy: false });
      sign(message.subarray(0, 2 ** 20));
      const before = process.resourceUsage().maxRSS;
      const signer = ml_dsa65.createSigner(seed, { extraEntropy: false });
      for (let at = 0; at < message.length; at += 2 ** 16) signer.update(message.subarray(at, at + 2 ** 16));
      const same = Buffer.compare(signer.finish(), sign(message)) === 0;
      console.log(JSON.stringify([same, process.resourceUsage().maxRSS - before]));`;
    const [same, kibibytes] = runModule(source, { env: { NTTKIT_BACKEND: backend } });
    expect(same).toBe(true);
    expect(kibibytes).toBeLessThan(8 * 1024);
  });
});
