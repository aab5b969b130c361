// The public API under hostile arguments. However bytes are passed, every backend gives the result
// for the plain bytes or the right error, and leaves nothing in its memory.
import * as fc from 'fast-check';
import { NttkitError, ml_kem768 } from 'nttkit';
import { availableBackends, withBackend } from 'nttkit/backends';
import { ml_dsa44 } from 'nttkit/ml-dsa';
import { createRing } from 'nttkit/ring';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { SCHEMES } from '../../packages/timing/generated/schemes.ts';
import { hex, seeded } from '../support/data.ts';
import { SEEDED, anything, damage, damaged, disguise, disguised, withTraps } from './hostile.ts';
import { isPristine, watchedMemories } from './watch.ts';

const backends = await availableBackends();
const { bytes: random } = seeded('hostile arguments');

function using(prepared, method, ...args) {
  try {
    return prepared[method](...args);
  } finally {
    prepared.clean();
  }
}

function messageOf(offer) {
  offer.clean();
  return offer.message;
}

/** Each way into a scheme, with valid arguments for it. */
function callsOf(scheme) {
  const { lengths } = scheme;
  const [seed, coins] = [random(lengths.seed), random(lengths.coins ?? lengths.msgRand ?? 0)];
  if (scheme.offer) {
    const message = messageOf(scheme.offer(seed));
    return [
      [(s, ...args) => messageOf(s.offer(...args)), seed],
      [(s, ...args) => s.accept(...args), message, coins],
      [(s, reply) => using(s.offer(seed), 'finish', reply), scheme.accept(message, coins).message],
    ];
  }
  const method = (name, ...valid) => [(s, ...args) => s[name](...args), ...valid];
  const { publicKey, secretKey, seed: shortKey = secretKey } = scheme.keygen(seed);
  if (scheme.sign) {
    const [message, fixed] = [random(40), { extraEntropy: false }];
    const signature = scheme.sign(message, shortKey, fixed);
    return [
      method('keygen', seed),
      method('getPublicKey', secretKey),
      [(s, key, extraEntropy) => s.sign(message, key, { extraEntropy }), shortKey, random(32)],
      [(s, key) => using(s.prepareSecret(key), 'sign', message, fixed), secretKey],
      [(s, key) => s.verify(signature, message, key), publicKey],
      [(s, key) => using(s.prepare(key), 'verify', signature, message), publicKey],
    ];
  }
  if (scheme.encrypt) {
    const message = random(lengths.message);
    return [
      method('keygen', seed),
      method('encrypt', publicKey, message, coins),
      method('decrypt', scheme.encrypt(publicKey, message, coins), secretKey),
    ];
  }
  const { cipherText } = scheme.encapsulate(publicKey, coins);
  const prepared = [
    [(s, key, given) => using(s.prepare(key), 'encapsulate', given), publicKey, coins],
    [(s, ...args) => using(s.prepare(publicKey), 'decapsulate', ...args), cipherText, secretKey],
    [(s, key, given) => using(s.prepareSecret(key), 'decapsulate', given), shortKey, cipherText],
  ];
  function decapsulateSecond(s, given, key) {
    const [, second] = s.decapsulateMany([cipherText, given], key);
    if (second instanceof Error) throw second;
    return second;
  }
  const batch = [decapsulateSecond, cipherText, secretKey];
  return [
    method('keygen', seed),
    method('getPublicKey', secretKey),
    method('encapsulate', publicKey, coins),
    method('decapsulate', cipherText, secretKey),
    method('decapsulate', cipherText, shortKey),
    ...(scheme.prepare ? prepared : []),
    ...(scheme.decapsulateMany ? [batch] : []),
  ];
}

/** The result as text, or the error's code. Any other exception fails the test. */
function outcome(call) {
  try {
    return JSON.stringify(call(), (_, x) => (x instanceof Uint8Array ? hex(x) : x));
  } catch (error) {
    if (error instanceof NttkitError) return error.code;
    throw error;
  }
}

const onEveryBackend = (scheme) => Promise.all(backends.map((name) => withBackend(scheme, name)));
const three = (arbitrary) => fc.tuple(arbitrary, arbitrary, arbitrary);

afterEach(() => vi.unstubAllGlobals());

describe.each([...SCHEMES, ml_dsa44].map((scheme) => [scheme.name, scheme]))(
  '%s',
  async (_, scheme) => {
    const copies = await onEveryBackend(scheme);
    const calls = fc.constantFrom(...callsOf(scheme));

    test('reads the bytes that are there, however they are passed', () => {
      const copy = fc.constantFrom(...copies);
      const property = fc.property(
        calls,
        copy,
        three(damage),
        three(disguise),
        ([call, ...valid], other, changes, ways) => {
          const plain = valid.map((bytes, i) => damaged(bytes, changes[i]));
          const args = plain.map((bytes, i) => disguised(bytes, ways[i]));
          const refusals = ways
            .slice(0, args.length)
            .map(({ code }) => code)
            .filter((code) => code !== 'none');
          const [expected, actual] = [
            outcome(() => call(scheme, ...plain)),
            outcome(() => call(other, ...args)),
          ];
          // With several faults at once, any of them may be the one reported.
          const ownFault = refusals.length > 0 && /^[A-Z_]+$/.test(expected) ? [expected] : [];
          expect(refusals.length > 0 ? [...refusals, ...ownFault] : [expected]).toContain(actual);
          const after = args.map((arg, i) =>
            ways[i].code === 'none' ? new Uint8Array(arg) : plain[i],
          );
          expect(after.map(hex)).toEqual(plain.map(hex));
          expect(isPristine()).toBe(true);
        },
      );
      fc.assert(property, SEEDED);
    });

    test('throws only its own errors, whatever it is given', () => {
      const property = fc.property(calls, fc.nat(), anything, ([call, ...valid], at, make) => {
        const args = valid.with(at % valid.length, make());
        expect(outcome(() => call(scheme, ...args))).toBeTypeOf('string');
      });
      fc.assert(property, SEEDED);
    });
  },
);

test('a byte left in a wasm memory or in a frame would be noticed', () => {
  expect(watchedMemories().length).toBeGreaterThanOrEqual(backends.length);
  for (const memory of watchedMemories()) {
    memory[memory.length - 1] ^= 1;
    expect(isPristine()).toBe(false);
    memory[memory.length - 1] ^= 1;
  }
});

test.each([0, 1183, 1185])(
  'a key that the random generator resizes to %i bytes is refused',
  (length) => {
    const buffer = new ArrayBuffer(1184, { maxByteLength: 2048 });
    const key = new Uint8Array(buffer);
    key.set(ml_kem768.keygen().publicKey);
    vi.stubGlobal('crypto', {
      getRandomValues: (array) => (buffer.resize(length), array.set(random(array.length))),
    });
    expect(outcome(() => ml_kem768.encapsulate(key))).toBe('INVALID_LENGTH');
    expect(isPristine()).toBe(true);
  },
);

describe('nttkit/ring', async () => {
  const n = 16;
  const rings = await onEveryBackend(createRing({ n, q: 97 }));
  const polynomial = fc.array(fc.integer(), { minLength: n, maxLength: n });

  test("a getter in one operand cannot change the other, nor a call's frame", () => {
    const meddling = fc.constantFrom(
      (first) => first.fill(1),
      (first) => first.buffer.resize(0),
      (first) => first.buffer.resize(8 * n),
      (first, ring) => ring.multiply(first, first),
    );
    const property = fc.property(
      fc.constantFrom(...rings),
      polynomial,
      polynomial,
      fc.nat(n - 1),
      meddling,
      (ring, a, b, at, meddle) => {
        const first = new Int32Array(new ArrayBuffer(4 * n, { maxByteLength: 8 * n }));
        first.set(a);
        const second = Object.defineProperty([...b], at, {
          get: () => (meddle(first, ring), b[at]),
        });
        const expected = rings[0].multiply(a, b);
        expect(ring.multiply(first, second)).toEqual(expected);
        expect(
          ring.multiply(withTraps(Int32Array.from(a)), withTraps(Float64Array.from(b))),
        ).toEqual(expected);
      },
    );
    fc.assert(property, SEEDED);
  });

  // This comes last, because a reciprocal leaves the ring's table in memory.
  test('throws only its own errors, whatever it is given', () => {
    const steps = fc.constantFrom(
      'multiply',
      'add',
      'subtract',
      'forward',
      'inverse',
      'pointwise',
      'reciprocal',
      'fromValues',
    );
    const value = fc.oneof(
      anything,
      fc.tuple(polynomial, fc.nat(2 * n), anything).map(
        ([items, at, make]) =>
          () =>
            items.map((x, i) => (i === at ? make() : x)),
      ),
    );
    const property = fc.property(
      fc.constantFrom(...rings),
      steps,
      value,
      value,
      (ring, step, first, second) => {
        const [a, b] = [first(), second()];
        expect(outcome(() => ring[step](a, b))).toBeTypeOf('string');
        expect(outcome(() => createRing({ n: a, q: b }).n)).toBeTypeOf('string');
        expect(outcome(() => createRing({ n, q: 97, algorithm: a, polynomial: b }).n)).toBeTypeOf(
          'string',
        );
      },
    );
    fc.assert(property, SEEDED);
  });
});
