/** The test that a backend passes before a family uses it. tools/build/known-answers.ts makes them. */
import type { Engine, KnownAnswer } from './engine.js';

export const BLOCK_WORDS = 2 ** 14;

export function checksumOf(engine: Engine, [, end, ...calls]: KnownAnswer): number {
  const memory = engine.memory(4 * BLOCK_WORDS);
  const words = new Int32Array(memory.buffer, memory.byteOffset, BLOCK_WORDS);
  let sum = 0;
  for (const call of calls) {
    words.set(call);
    sum += engine.run();
  }
  while (end--) sum = Math.imul(sum ^ (words[end] as number), 40503);
  words.fill(0);
  return sum;
}
