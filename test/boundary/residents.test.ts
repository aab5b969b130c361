// Prepared keys live in C's memory, and belong to their JavaScript objects.
import { ml_kem512, ml_kem768 } from 'nttkit';
import { availableBackends, withBackend } from 'nttkit/backends';
import { describe, expect, test, vi } from 'vitest';
import * as runtime from '../../dist/runtime-node.js';
import { ml_kem768_prepare } from '../../packages/js/src/generated/ml_kem.ts';
import { operation } from '../../packages/js/src/runtime/marshal.ts';
import { shake256 } from '../../packages/js/src/schemes/sponge.ts';
import { FAMILIES } from '../../tools/records/families.ts';
import { engineOf } from '../runtime/modules.ts';
import { range, seeded, shake } from '../support/data.ts';
import { expectError } from '../support/errors.ts';
import { runModule } from '../support/node.ts';
import { memoryOf } from './situations.ts';

const backends = await availableBackends();

describe.each(backends.filter((name) => name !== 'js'))('on %s', (backend) => {
  test('more keys than there is room for all stay right, and clean() wipes each', async () => {
    const kems = await Promise.all([ml_kem512, ml_kem768].map((kem) => withBackend(kem, backend)));
    const memory = memoryOf(runtime, kems[0]);
    const held = range(1200).map((i) => {
      const kem = kems[i % 2];
      const { publicKey, secretKey } = kem.keygen();
      return { key: kem.prepareSecret(secretKey), ...kem.encapsulate(publicKey) };
    });
    const cleaned = new Set();
    for (const [step, i] of seeded('residents')
      .integers(3000, 0, held.length - 1)
      .entries()) {
      const { key, cipherText, sharedSecret } = held[i];
      if (cleaned.has(i)) {
        expectError(() => key.decapsulate(cipherText), 'ALREADY_USED');
        continue;
      }
      expect(Buffer.compare(key.decapsulate(cipherText), sharedSecret)).toBe(0);
      if (step % 5 > 0) continue;
      cleaned.add(i);
      key.clean();
    }
    for (const { key } of held) key.clean();
    memory.expectWiped();
  });
});

test.each([...new Set([backends[0], 'simd128'])])(
  'forgotten keys are wiped when they are collected, and a loop of them needs no more memory, on %s',
  (backend) => {
    const source = `
      import { setTimeout } from 'node:timers/promises';
      import { ml_kem512 as kem } from 'nttkit';
      import { defaultEngineOf } from '#runtime';
      const memory = () => defaultEngineOf(kem).memory(0);
      const { secretKey } = kem.keygen();
      kem.prepareSecret(secretKey);
      const size = memory().length;
      for (let i = 0; i < ${process.env.NTTKIT_LONG ? 1_000_000 : 60_000}; i++) kem.prepareSecret(secretKey);
      const held = memory().some(Boolean);
      gc();
      gc();
      const megabytes = process.memoryUsage().arrayBuffers / 2 ** 20;
      for (let i = 0; i < 100 && memory().some(Boolean); i++) gc(), await setTimeout(10);
      console.log(JSON.stringify({ held, grew: memory().length > size, wiped: !memory().some(Boolean), megabytes }));`;
    const { megabytes, ...outcome } = runModule(source, {
      flags: ['--expose-gc'],
      env: { NTTKIT_BACKEND: backend },
    });
    expect(outcome).toEqual({ held: true, grew: false, wiped: true });
    expect(megabytes).toBeLessThan(32);
  },
);

test('memory that cannot grow is a clear error, and the next call is sound', async () => {
  const engine = await engineOf(FAMILIES[0], 'simd128');
  const prepare = operation(() => engine, ml_kem768_prepare);
  const { publicKey } = ml_kem768.keygen();
  expect(() => prepare('text')).toThrow(/publicKey/);
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(() => {
    throw new RangeError('no memory');
  });
  expect(() => prepare(publicKey)).toThrow(expect.objectContaining({ code: 'OUT_OF_MEMORY' }));
  grow.mockRestore();
  prepare(publicKey)[0].clean();
  expect(engine.memory(0).some(Boolean)).toBe(false);
});

test.each(['simd128', 'js'])(
  'sponges in progress give SHAKE256 of their pieces, on %s',
  async (backend) => {
    const engine = await engineOf(FAMILIES[0], backend);
    const start = shake256(() => engine);
    const random = seeded('sponge');
    const sponges = range(3).map(() => ({ sponge: start(), pieces: [] }));
    for (const length of [0, 1, 134, 1, 136, 137, 65_535, 65_537, 140_000, 7]) {
      for (const [i, { sponge, pieces }] of sponges.entries()) {
        pieces.push(random.bytes(length + i));
        sponge.absorb(pieces.at(-1), 'piece');
        expect(() => sponge.absorb('text', 'piece')).toThrow(/piece must be/);
        expect(sponge.squeeze(300)).toEqual(new Uint8Array(shake(256, Buffer.concat(pieces), 300)));
      }
    }
    for (const { sponge } of sponges) sponge.clean();
    expect(engine.memory(0).some(Boolean)).toBe(false);
  },
);
