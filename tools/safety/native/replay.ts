/** Recorded calls on native code: the same results and a clean stack. */
import assert from 'node:assert/strict';
import { encodeCalls } from '../../replay/record.ts';
import type { Recorded } from '../../replay/record.ts';
import { runProgram } from '../programs.ts';
import type { Command } from '../programs.ts';
import { commandFor } from './builds.ts';
import type { Unit } from './builds.ts';

/** Gives the name of each call. */
export async function replayWith(command: Command, calls: Recorded[]): Promise<string[]> {
  // The kernels allocate nothing, and ASan cannot look for leaks under qemu.
  const printed = await runProgram(command, encodeCalls(calls), { ASAN_OPTIONS: 'detect_leaks=0' });
  assert.match(printed, new RegExp(`^${calls.length} calls on .*, 0 failed$`, 'm'));
  return calls.map(({ name }) => name);
}

export const replay = (
  { build: { target, output }, variant }: Unit,
  calls: Recorded[],
  ...mode: ['stack'] | []
): Promise<string[]> => replayWith(commandFor(target, [output, ...mode, variant.symbol]), calls);
