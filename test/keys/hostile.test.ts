// Arguments of any type, and arguments that change while they are read.
import * as fc from 'fast-check';
import { exportKey, importKey } from 'nttkit/keys';
import { describe, expect, test } from 'vitest';
import { hex } from '../support/data.ts';
import { expectRejection } from '../support/errors.ts';
import {
  expectAlways,
  expectSafeError,
  expectWorking,
  key,
  leaksIn,
  outcomeOf,
} from './outcomes.ts';
import { privateAs } from './samples.ts';

const [JWK, DER, PEM] = await Promise.all(
  ['jwk', 'der', 'pem'].map((form) => privateAs(form, key)),
);

test('the search for leaks finds one, also in a cause', () => {
  const cause = new Error(`unexpected "${JWK.priv.slice(5, 15)}"`);
  expect(leaksIn(new Error('failed', { cause }))).not.toEqual([]);
});

const secretText = fc.constantFrom(JWK.priv, hex(key.seed), hex(key.seed).toUpperCase(), PEM);
const anything = fc.oneof(
  secretText,
  fc.constantFrom(key.seed, key.secretKey, key.publicKey, Symbol('key'), () => key),
  fc.anything({ withTypedArray: true, withBigInt: true, withNullPrototype: true, maxDepth: 1 }),
);
const changed = (object) =>
  fc
    .dictionary(fc.constantFrom(...Object.keys(object)), anything, { maxKeys: 2 })
    .map((changes) => ({ ...object, ...changes }));

test('importKey handles any value, alone or in a JWK', () => {
  const full = { ...JWK, use: 'enc', key_ops: ['decapsulateKey'], keys: undefined };
  return expectAlways(fc.oneof(anything, changed(full), changed({ keys: [JWK] })), outcomeOf);
});

test('exportKey handles any value in any place', () =>
  expectAlways(
    fc.tuple(changed(key), changed({ part: 'private', format: 'der', form: 'seed' })),
    ([given, options]) =>
      exportKey(given, options).then(
        async (output) => expectWorking(await importKey(output)),
        expectSafeError,
      ),
  ));

describe('an argument that', () => {
  /** Each property has its value once, and then is gone. */
  function fickle(object) {
    const left = { ...object };
    return new Proxy(left, {
      get(_, name) {
        const value = left[name];
        delete left[name];
        return value;
      },
    });
  }

  test('changes between reads is read once', async () => {
    expect(await importKey(fickle(JWK))).toEqual(key);
    expect(await exportKey(fickle(key), fickle({ part: 'private', format: 'der' }))).toEqual(DER);
  });

  test('throws when it is read is refused', async () => {
    const { proxy, revoke } = Proxy.revocable({}, {});
    revoke();
    await expectRejection(importKey(proxy), 'INVALID_TYPE', /reading input threw/);
    await expectRejection(privateAs('der', proxy), 'INVALID_TYPE', /reading key threw/);
    await expectRejection(exportKey(key, proxy), 'INVALID_TYPE', /reading .*options threw/);
  });

  const BUFFERS = {
    plain: (length) => new ArrayBuffer(length),
    resizable: (length) => new ArrayBuffer(length, { maxByteLength: 256 }),
    shared: (length) => new SharedArrayBuffer(length, { maxByteLength: 256 }),
  };
  const SPOILERS = {
    plain: ({ buffer }) => structuredClone(buffer, { transfer: [buffer] }),
    resizable: ({ buffer }) => buffer.resize(3),
    shared: (view) => view.fill(0xff).buffer.grow(256),
  };
  function viewOf(kind, bytes, offset) {
    const view = new Uint8Array(BUFFERS[kind](offset + bytes.length), offset);
    view.set(bytes);
    return view;
  }
  const places = fc.tuple(fc.constantFrom(...Object.keys(BUFFERS)), fc.nat(100));

  test('is detached, resized or overwritten just after the call is still read whole', () =>
    expectAlways(places, async ([kind, offset]) => {
      const [input, seed] = [viewOf(kind, DER, offset), viewOf(kind, key.seed, offset)];
      const results = [importKey(input), privateAs('der', { algorithm: key.algorithm, seed })];
      expect([hex(input), hex(seed)]).toEqual([hex(DER), hex(key.seed)]);
      for (const view of [input, seed]) SPOILERS[kind](view);
      expect([hex((await results[0]).seed), hex(await results[1])]).toEqual([
        hex(key.seed),
        hex(DER),
      ]);
    }));

  test('is spoilt before the call, or by a getter during it, is refused', () =>
    expectAlways(places, async ([kind, offset]) => {
      const [input, secretKey] = [viewOf(kind, DER, offset), viewOf(kind, key.seed, offset)];
      SPOILERS[kind](input);
      expectSafeError(await importKey(input).catch((error) => error));
      const spoiling = {
        algorithm: key.algorithm,
        secretKey,
        get seed() {
          return void SPOILERS[kind](secretKey);
        },
      };
      await expectRejection(privateAs('der', spoiling), 'INVALID_LENGTH', /^key.secretKey/);
    }));
});
