import { runInNewContext } from 'node:vm';
import { withBackend } from 'nttkit/backends';
import { newhope1024 } from 'nttkit/newhope';
import { describe, expect, test } from 'vitest';
import { hex, seeded } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { backends } from '../support/probe.ts';

const seed = seeded('arguments').bytes(64);

function copyInto(target) {
  target.set(seed);
  return target;
}

describe.each(backends)('byte arguments on %s', async (backend) => {
  const scheme = await withBackend(newhope1024, backend);
  const expected = hex(scheme.offer(seed).message);

  test.each([
    ['a Buffer', Buffer.from(seed)],
    ['an ArrayBuffer', seed.slice().buffer],
    ['a view with an odd offset', copyInto(new Uint8Array(100).fill(7).subarray(3, 67))],
    ['a view of shared memory', copyInto(new Uint8Array(new SharedArrayBuffer(64)))],
    ["another realm's array", copyInto(runInNewContext('new Uint8Array(64)'))],
    ["another realm's ArrayBuffer", copyInto(runInNewContext('new Uint8Array(64)')).buffer],
    [
      'an array that lies about its length',
      Object.defineProperty(seed.slice(), 'length', { value: 1 }),
    ],
  ])('%s is read exactly, and left alone', (_, value) => {
    expect(hex(scheme.offer(value).message)).toBe(expected);
    expect(hex(new Uint8Array(value))).toBe(hex(seed));
  });

  test.each([
    [null, /got null/],
    [64, /got a number/],
    [[...seed], /got another kind of object/],
    [new Int8Array(64), /got an Int8Array/],
    [new Uint16Array(32), /got a Uint16Array/],
    [new DataView(seed.buffer), /got a DataView/],
    [{ length: 64, byteLength: 64, [Symbol.toStringTag]: 'Uint8Array' }, /object/],
    [new Proxy(seed, {}), /object/],
    ['?'.repeat(64), /got a string$/],
    [hex(seed), /^[^\d]*Uint8Array[^\d]*looks like hex[^\d]*$/],
    [Buffer.from(seed).toString('base64'), /looks like base64/],
    ['-----BEGIN PUBLIC KEY-----', /looks like PEM; read it with importKey/],
  ])('wrong type %# is refused', (value, message) => {
    expectError(() => scheme.offer(value), 'INVALID_TYPE', message);
  });

  test('errors name the argument, what was expected and what came', () => {
    const { message } = scheme.offer();
    expectError(() => scheme.accept(), 'INVALID_TYPE', /^message must be a Uint8Array.*undefined/);
    expectError(
      () => scheme.offer(new Uint8Array(0)),
      'INVALID_LENGTH',
      /^seed must have 64 bytes, got 0/,
    );
    expectError(
      () => scheme.accept(message, seed),
      'INVALID_LENGTH',
      /^coins must have 32 bytes, got 64/,
    );
    expect(hex(scheme.offer(seed).message)).toBe(expected);
  });

  test('a detached buffer is named as such', () => {
    const view = seed.slice();
    structuredClone(view, { transfer: [view.buffer] });
    for (const value of [view, view.buffer]) {
      expectError(() => scheme.offer(value), 'INVALID_LENGTH', /^seed is detached/);
    }
  });

  test('outputs own their buffers, and later calls leave them alone', () => {
    const { message } = scheme.offer(seed);
    const bob = scheme.accept(message);
    scheme.offer();
    expect(hex(message)).toBe(expected);
    for (const output of [message, bob.message, bob.sharedSecret]) {
      expect(Object.getPrototypeOf(output)).toBe(Uint8Array.prototype);
      expect(output.buffer.byteLength).toBe(output.length);
    }
  });
});
