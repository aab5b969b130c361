/** Runs the test programs, and builds those in wasm. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Family } from '../records/describe.ts';
import { explainMissing } from '../missing.ts';
import { ROOT } from '../project.ts';
import { compileWasm } from '../wasm/compile.ts';
import { emscripten } from '../wasm/toolchain.ts';

export type Command = [program: string, ...args: string[]];

let toolchain: Promise<NodeJS.ProcessEnv> | undefined;

export async function buildWasm(
  name: string,
  source: string,
  family: Family | undefined,
  flags: string[],
): Promise<Buffer<ArrayBuffer>> {
  mkdirSync(join(ROOT, 'build/safety'), { recursive: true });
  const output = join(ROOT, 'build/safety', `${name}.wasm`);
  await compileWasm(await (toolchain ??= emscripten()), { source, family, flags, output });
  return readFileSync(output);
}

/** Gives what the program printed, or throws it if the program failed. */
export async function runProgram(
  [program, ...args]: Command,
  input: Uint8Array | string = '',
  env: NodeJS.ProcessEnv = {},
): Promise<string> {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  let printed = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (printed += text));
  // A program that stops early says why itself.
  child.stdin.on('error', () => {}).end(input);
  const [code, signal] = await once(child, 'close').catch((error) => {
    throw explainMissing(error);
  });
  if (code === 0) return printed.trim();
  throw new Error(`${program} failed (${signal ?? code}):\n${printed.slice(-8000)}`);
}
