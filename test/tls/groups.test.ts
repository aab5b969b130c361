// The TLS groups beside their definition, built from noble's ML-KEM and curves.
import { x25519 } from '@noble/curves/ed25519.js';
import { p256, p384 } from '@noble/curves/nist.js';
import { ml_kem1024, ml_kem768 } from '@noble/post-quantum/ml-kem.js';
import { ml_kem768_x25519 } from 'nttkit';
import { withBackend } from 'nttkit/backends';
import * as groups from 'nttkit/tls';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { BAD_POINTS, P256, P384, bigEndian } from '../support/curve.ts';
import { flipBit, hex, range, seeded } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { backends } from '../support/probe.ts';

afterEach(() => vi.unstubAllGlobals());

const ecdh = (curve) => ({
  point: (key) => curve.getPublicKey(key, false),
  secret: (key, peer) => curve.getSharedSecret(key, peer).subarray(1),
});

describe.each([
  {
    name: 'X25519MLKEM768',
    group: 0x11ec,
    sizes: [96, 64, 1216, 1120, 64],
    kem: ml_kem768,
    curve: { point: x25519.getPublicKey, secret: x25519.getSharedSecret },
    bad: BAD_POINTS.x25519,
  },
  {
    name: 'SecP256r1MLKEM768',
    group: 0x11eb,
    sizes: [96, 64, 1249, 1153, 64],
    kem: ml_kem768,
    curve: ecdh(p256),
    bad: BAD_POINTS.p256,
    nist: P256,
  },
  {
    name: 'SecP384r1MLKEM1024',
    group: 0x11ed,
    sizes: [112, 80, 1665, 1665, 80],
    kem: ml_kem1024,
    curve: ecdh(p384),
    bad: BAD_POINTS.p384,
    nist: P384,
  },
])('$name', ({ name, group, sizes, kem, curve, bad, nist }) => {
  const [seed, coins, offer, reply, sharedSecret] = sizes;
  const join = (ofKem, ofCurve) => Buffer.concat(nist ? [ofCurve, ofKem] : [ofKem, ofCurve]);
  const random = seeded(name);
  const cases = range(10).map(() => {
    const [kemSeed, m] = [random.bytes(64), random.bytes(32)];
    const [clientKey, serverKey] = [random.bytes(seed - 64), random.bytes(coins - 32)];
    const { publicKey } = kem.keygen(kemSeed);
    const sent = kem.encapsulate(publicKey, m);
    return {
      inputs: [Buffer.concat([kemSeed, clientKey]), Buffer.concat([m, serverKey])],
      publicKey,
      cipherText: sent.cipherText,
      expected: [
        join(publicKey, curve.point(clientKey)),
        join(sent.cipherText, curve.point(serverKey)),
        join(sent.sharedSecret, curve.secret(clientKey, curve.point(serverKey))),
      ],
    };
  });

  test('has its code point and lengths', () => {
    const lengths = { seed, coins, offer, reply, sharedSecret };
    expect(groups[name]).toMatchObject({ name, group, status: 'standard', lengths });
  });

  describe.each(backends)('on %s', async (backend) => {
    const scheme = await withBackend(groups[name], backend);
    const [{ inputs, publicKey, cipherText, expected }] = cases;

    test('gives the shares and the secret of the definition', () => {
      for (const each of cases) {
        const client = scheme.offer(each.inputs[0]);
        const server = scheme.accept(client.message, each.inputs[1]);
        expect([client.message, server.message, server.sharedSecret].map(hex)).toEqual(
          each.expected.map(hex),
        );
        expect(client.finish(server.message)).toEqual(server.sharedSecret);
      }
    });

    test('refuses bad shares, and the offer stays good', () => {
      const client = scheme.offer(inputs[0]);
      for (const point of bad.points) {
        expectError(
          () => scheme.accept(join(publicKey, point)),
          'INVALID_MESSAGE',
          `message ${bad.problem}`,
        );
        expectError(
          () => client.finish(join(cipherText, point)),
          'INVALID_MESSAGE',
          `reply ${bad.problem}`,
        );
      }
      expectError(
        () => scheme.accept(client.message.slice().fill(255, 200, 203)),
        'INVALID_MESSAGE',
        /^message.*3329/,
      );
      expectError(() => scheme.accept(client.message.subarray(1)), 'INVALID_LENGTH', /^message/);
      expectError(() => client.finish(expected[1].subarray(1)), 'INVALID_LENGTH', /^reply/);
      expectError(() => client.finish('reply'), 'INVALID_TYPE', /^reply/);
      expect(hex(client.finish(expected[1]))).toBe(hex(expected[2]));
    });

    test("a damaged ciphertext changes ML-KEM's half of the secret, and is no error", () => {
      const secret = scheme.offer(inputs[0]).finish(flipBit(expected[1], 8 * 500));
      const halves = (bytes) => [bytes.subarray(0, -32), bytes.subarray(-32)].map(hex);
      const same = halves(secret).map((half, i) => half === halves(expected[2])[i]);
      expect(same).toEqual(nist ? [true, false] : [false, true]);
    });
  });

  test('an offer is fresh, hides its secret, and finishes once', () => {
    const [client, abandoned] = [groups[name].offer(), groups[name].offer()];
    const server = groups[name].accept(client.message);
    expect(hex(client.message)).not.toBe(hex(abandoned.message));
    expect(Object.keys(client).toSorted()).toEqual(['clean', 'finish', 'message']);
    abandoned.clean();
    expect(client.finish(server.message)).toEqual(server.sharedSecret);
    for (const { finish } of [client, abandoned])
      expectError(() => finish(server.message), 'ALREADY_USED');
  });

  if (!nist) return;
  const { offer: start, accept } = groups[name];
  const share = cases[0].expected[0];

  test('a private key that is given must be in range', () => {
    for (const k of [0n, nist.n]) {
      const after = (bytes) => Buffer.concat([new Uint8Array(bytes), bigEndian(k, nist.bytes)]);
      expectError(() => start(after(64)), 'INVALID_PARAMETER', `seed must give a ${nist.name}`);
      expectError(() => accept(share, after(32)), 'INVALID_PARAMETER', /^coins must give/);
    }
  });

  test.each([
    ['offer', 0, () => start()],
    ['accept', 1, () => accept(share)],
  ])('%s draws again for one that is not, but not for ever', (_, step, call) => {
    const good = cases[0].inputs[step];
    let stream = Buffer.concat([Buffer.alloc(good.length, 255), good]);
    function getRandomValues(pool) {
      pool.fill(255).set(stream.subarray(0, pool.length));
      stream = stream.subarray(pool.length);
    }
    vi.stubGlobal('crypto', { getRandomValues });
    expect(hex(call().message)).toBe(hex(cases[0].expected[step]));
    expectError(call, 'INVALID_PARAMETER');
  });
});

test("X-Wing takes a TLS share without complaint, and its secret is not TLS's", () => {
  const client = groups.X25519MLKEM768.offer();
  const { cipherText, sharedSecret } = ml_kem768_x25519.encapsulate(client.message);
  expect(hex(client.finish(cipherText))).not.toContain(hex(sharedSecret));
});
