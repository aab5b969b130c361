import { createPrivateKey, createPublicKey, diffieHellman } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { LOW_ORDER_POINTS, P, littleEndian } from '../support/curve.ts';
import { fromHex, hex, range, seeded } from '../support/data.ts';
import { backends } from '../support/probe.ts';
import { curveProbe } from './curve-probe.ts';

const BASE = littleEndian(9n);

function openssl(scalar, u) {
  const der = (prefix, bytes, type) => ({
    key: Buffer.from(prefix + hex(bytes), 'hex'),
    format: 'der',
    type,
  });
  const privateKey = createPrivateKey(der('302e020100300506032b656e04220420', scalar, 'pkcs8'));
  const publicKey = createPublicKey(der('302a300506032b656e032100', u, 'spki'));
  return hex(diffieHellman({ privateKey, publicKey }));
}

describe.each(backends)('X25519 on %s', (backend) => {
  const { exchange, inBatches } = curveProbe('x25519', backend);
  const x25519 = (scalar, u) => exchange([[scalar, u]])[0].secret;
  const fixedBase = (scalar) => exchange([[scalar, BASE]])[0].point;
  const random = seeded('x25519');

  function iterate(count) {
    let [k, u] = [BASE, BASE];
    for (let i = 0; i < count; i++) [k, u] = [fromHex(x25519(k, u)), k];
    return hex(k);
  }

  test.each([
    [
      'a546e36bf0527c9d3b16154b82465edd62144c0ac1fc5a18506a2244ba449ac4',
      'e6db6867583030db3594c1a424b15f7c726624ec26b3353b10a903a6d0ab1c4c',
      'c3da55379de9c6908e94ea4df28d084f32eccf03491c71f754b4075577a28552',
    ],
    [
      '4b66e9d4d1b4673c5ad22691957d6af5c11b6421e0ea01d42ca4169e7918ba0d',
      'e5210f12786811d3f4b7959d0538ae2c31dbe7106fc03c3efc4cd549c715a493',
      '95cbde9476e8907d7aade45cb4b873f88b595a68799fa152e6f8f7647aac7957',
    ],
  ])('RFC 7748, section 5.2, vector %#', (scalar, u, expected) => {
    expect(x25519(fromHex(scalar), fromHex(u))).toBe(expected);
  });

  test('RFC 7748, section 5.2, iterated', () => {
    expect(iterate(1)).toBe('422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079');
    expect(iterate(1000)).toBe('684cf59ba83309552800ef566f2f4d3c1c3887c49360e3875f2eb94d99532c51');
  });

  if (process.env.NTTKIT_LONG) {
    test('RFC 7748, section 5.2, iterated a million times', { timeout: 3_600_000 }, () => {
      expect(iterate(1_000_000)).toBe(
        '7c3911e0ab2586fd864497297e575e6f3bc601c0883c30df5f4dd2d24f665424',
      );
    });
  }

  test('RFC 7748, section 6.1', () => {
    const alice = fromHex('77076d0a7318a57d3c16c17251b26645df4c2f87ebc0992ab177fba51db92c2a');
    const bob = fromHex('5dab087e624a8a4b79e17f8b83800ee66f3bb1292618b6fd1c2f8b27ff88e0eb');
    expect(fixedBase(alice)).toBe(
      '8520f0098930a754748b7ddcb43ef75a0dbf3a0d26381af4eba4a98eaa9b4e6a',
    );
    expect(fixedBase(bob)).toBe('de9edb7d7b7dc1b4d35b61c2ece435373f8343c85b78674dadfc7e146f882b4f');
    expect(x25519(alice, fromHex(fixedBase(bob)))).toBe(
      '4a5d9d5ba4ce2de1728e3bf480350f25e07e21c947d19e3376f09b3c1e161742',
    );
  });

  test('matches node:crypto on random, non-canonical and patterned points, also in batches', () => {
    const points = [
      ...range(200).map(() => random.bytes(32)),
      ...range(17)
        .flatMap((i) => [P + 2n + BigInt(i), P - 2n - BigInt(i), 2n * P + 21n + BigInt(i)])
        .map(littleEndian),
      ...range(253).map((bit) => littleEndian(2n ** BigInt(bit + 2) - 1n)),
    ];
    const jobs = points.map((u) => [random.bytes(32), u]);
    const expected = jobs.map(([k, u]) => ({ secret: openssl(k, u), point: openssl(k, BASE) }));
    expect(jobs.flatMap((job) => exchange([job]))).toEqual(expected);
    expect(inBatches(jobs)).toEqual(expected);
  });

  test('the fixed-base path matches node:crypto', () => {
    const patterns = range(257).map((bits) => littleEndian(2n ** BigInt(bits) - 1n));
    for (const scalar of [...patterns, ...range(200).map(() => random.bytes(32))]) {
      expect(fixedBase(scalar)).toBe(openssl(scalar, BASE));
    }
  });

  test('refuses the low-order points, as node:crypto does', () => {
    for (const u of LOW_ORDER_POINTS) {
      const scalar = random.bytes(32);
      expect(() => x25519(scalar, u)).toThrow('INVALID_POINT');
      expect(() => openssl(scalar, u)).toThrow(/fail/i);
    }
  });
});
