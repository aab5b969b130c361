import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { describe, expect, test } from 'vitest';
import { BAD_REQUEST } from '../../packages/js/src/generated/status.ts';
import { newhope } from '../../tools/records/newhope.ts';
import { ADDON } from '../../tools/project.ts';
import { recordCalls } from '../../tools/replay/samples.ts';
import { hasCompiler } from '../support/environment.ts';

const bind = (...args) => createRequire(import.meta.url)(ADDON).bind(...args);
const [offer] = recordCalls(newhope);
const room = () => new ArrayBuffer(offer.before.length + 64);

function ready() {
  const bound = bind('native-scalar', 'newhope', room());
  bound.memory.set(offer.before);
  return { ...bound, header: new Uint32Array(bound.memory.buffer, bound.memory.byteOffset, 32) };
}

describe.skipIf(!hasCompiler)('the addon, called directly', () => {
  test.each([
    [[], /takes the names/],
    [[1, {}], /takes the names/],
    [['native-scalar'], /takes the names/],
    [['native-scalar', 'newhope\0'], /takes the names/],
    [['turbo', 'newhope'], /no such backend/],
    [['native-scalar', 'x'.repeat(100_000)], /no such family/],
    [['native-scalar', 'newhope_probe'], /no such family/],
    [['native-scalar', 'newhope'], /takes an ArrayBuffer/],
    [['native-scalar', 'newhope', new ArrayBuffer(100)], /takes an ArrayBuffer/],
    [['native-scalar', 'newhope', new SharedArrayBuffer(9999)], /takes an ArrayBuffer/],
  ])('refuses bad arguments %#', (args, message) => {
    expect(() => bind(...args)).toThrow(message);
  });

  test('writes only to its own memory, whatever it is passed', () => {
    const { memory, run } = ready();
    const bait = new Uint8Array(8);
    expect(run.call(bait, bait, -1, 2 ** 32)).toBe(0);
    expect(bait).toEqual(new Uint8Array(8));
    expect(memory).toEqual(offer.after);
    memory.fill(0);
    expect(new Uint8Array(memory.buffer).every((byte) => byte === 0)).toBe(true);
  });

  test.each([
    ['past the end', 6, offer.before.length - 64],
    ['that wraps around', 6, 2 ** 32 - 64],
    ['over the header', 6, 64],
    ['that is not aligned', 4, 193],
    ['that is too short', 5, 64],
  ])('refuses a field %s', (_, word, value) => {
    const { header, run } = ready();
    header[word] = value;
    expect(run()).toBe(BAD_REQUEST);
  });

  test('refuses an operation that the family lacks', () => {
    const { header, run } = ready();
    header[0] = newhope.operations.length + 1;
    expect(run).toThrow(/no such operation/);
  });

  test('refuses to run on detached memory', () => {
    const { memory, run } = ready();
    structuredClone(memory, { transfer: [memory.buffer] });
    expect(run).toThrow(/detached/);
  });

  const inWorker = (runs) =>
    new Worker(
      `const { parentPort, workerData: frame } = require('node:worker_threads');
      const { memory, run } = require(${JSON.stringify(ADDON)}).bind('native-scalar', 'newhope', new ArrayBuffer(frame.length + 64));
      memory.set(frame);
      for (let i = 0; i < ${runs}; i++) run(), i === 199 && parentPort.postMessage(memory.slice());`,
      { eval: true, workerData: offer.before },
    );

  test('runs in several workers at once, and outlives one that is ended in a call', async () => {
    const workers = [200, 200, Infinity].map(inWorker);
    for (const [result] of await Promise.all(workers.map((worker) => once(worker, 'message'))))
      expect(result).toEqual(offer.after);
    await workers[2].terminate();
    const { memory, run } = ready();
    run();
    expect(memory).toEqual(offer.after);
  });
});
