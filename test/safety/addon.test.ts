// The addon, called directly with anything at all.
import { createRequire } from 'node:module';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BAD_REQUEST } from '../../packages/js/src/generated/status.ts';
import { oneOfEachKind, recordCalls } from '../../tools/replay/samples.ts';
import { FAMILIES, STATUSES } from '../../tools/records/families.ts';
import { ADDON } from '../../tools/project.ts';
import { shake } from '../support/data.ts';
import { hasCompiler } from '../support/environment.ts';
import { SEEDED, anything } from './hostile.ts';

describe.skipIf(!hasCompiler)('the addon', () => {
  const addon = hasCompiler ? createRequire(import.meta.url)(ADDON) : { obstacles: { none: null } };
  const backends = Object.keys(addon.obstacles).filter((name) => addon.obstacles[name] === null);
  const names = FAMILIES.map(({ name }) => name);
  const calls = FAMILIES.flatMap((family) =>
    oneOfEachKind(recordCalls(family)).map(({ before }) => ({ family: family.name, before })),
  );
  const [backend, call] = [fc.constantFrom(...backends), fc.constantFrom(...calls)];
  const GUARD = 4096;

  test('binds the right names, and refuses everything else', () => {
    const near = (right) => {
      const name = fc.constantFrom(...right);
      const suffix = fc.oneof(
        fc.string({ unit: 'binary' }),
        fc.nat(80).map((n) => '\0'.padStart(n, 'é')),
      );
      const text = fc.oneof(
        name,
        name,
        fc.tuple(name, suffix).map((parts) => parts.join('')),
      );
      return fc.oneof(
        text.map((value) => () => value),
        anything,
      );
    };
    const property = fc.property(near(backends), near(names), (...makers) => {
      const [first, second] = makers.map((make) => make());
      let bound;
      try {
        bound = addon.bind(first, second, new ArrayBuffer(256)).memory instanceof Uint8Array;
      } catch (error) {
        bound = /takes the names|no such/.test(error.message) ? false : error;
      }
      expect(bound).toBe(backends.includes(first) && names.includes(second));
    });
    fc.assert(property, { ...SEEDED, numRuns: 5 * SEEDED.numRuns });
  });

  test('stays inside a frame of any bytes, residents included', () => {
    const property = fc.property(
      backend,
      call,
      fc.nat(),
      fc.nat(255),
      anything,
      (on, { family, before }, seed, mask, make) => {
        const { memory, run } = addon.bind(on, family, new ArrayBuffer(before.length + GUARD));
        memory.set(before);
        memory.set(
          shake(128, `${seed}`, Math.min(before.length - 128, 2 ** 14)).map((byte) => byte & mask),
          128,
        );
        expect(STATUSES[run.call(make(), make(), make())]).toBeDefined();
        memory.fill(0, 0, before.length);
        expect(Buffer.from(memory.buffer).equals(Buffer.alloc(memory.buffer.byteLength))).toBe(
          true,
        );
      },
    );
    fc.assert(property, { ...SEEDED, numRuns: 5 * SEEDED.numRuns });
  });

  test('refuses every call whose memory has shrunk under its last field', () => {
    const property = fc.property(backend, call, (on, { family, before }) => {
      fc.pre(before.length > 128);
      const buffer = new ArrayBuffer(before.length + 64, { maxByteLength: before.length + 64 });
      const { memory, run } = addon.bind(on, family, buffer);
      memory.set(before);
      buffer.resize(memory.byteOffset + before.length - 64);
      expect(run()).toBe(BAD_REQUEST);
    });
    fc.assert(property, SEEDED);
  });
});
