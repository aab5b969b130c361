/** Traces calls on a build's machine code, through core-c/test/trace.c. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { encodeCalls } from '../../replay/record.ts';
import type { Tracer } from '../traces.ts';
import { arm64 } from './arm64.ts';
import { commandFor, link } from './builds.ts';
import type { Build, Unit } from './builds.ts';
import { binutil, disassemble } from './disassembly.ts';
import { instrument } from './patch.ts';
import { x64 } from './x64.ts';

interface Program {
  path: string;
  functions: string[];
}

async function prepare(build: Build): Promise<Program> {
  // At a fixed place, every address fits in 32 bits.
  const path = await link(build, 'trace.c', 'trace', ['-no-pie']);
  const routines = await disassemble(build.target, path);
  const [, room = ''] = /(\w+) \w trace_room$/m.exec(await binutil(build.target, 'nm', path)) ?? [];
  const cpu = build.target.arch === 'x64' ? x64 : arm64;
  writeFileSync(`${path}.patch`, instrument(routines, parseInt(room, 16), cpu));
  return { path, functions: routines.map(({ name }) => name) };
}

const programs = new Map<Build, Promise<Program>>();

export async function withTracer<T>(
  { build, variant }: Unit,
  use: (tracer: Tracer) => Promise<T>,
): Promise<T> {
  if (!programs.has(build)) programs.set(build, prepare(build));
  const { path, functions } = await (programs.get(build) as Promise<Program>);
  const [command, ...args] = commandFor(build.target, [path, `${path}.patch`, variant.symbol]);
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
  await once(child, 'spawn');
  const closed = once(child, 'close');
  child.stdin.on('error', () => {});
  const chunks = child.stdout[Symbol.asyncIterator]();

  let unread = Buffer.alloc(0);
  async function read(name: string, count: number): Promise<Buffer> {
    while (unread.length < count) {
      const { done, value } = await chunks.next();
      if (done) throw new Error(`the tracer stopped in ${name}: ${(await closed).join(' ')}`);
      unread = Buffer.concat([unread, value]);
    }
    const taken = unread.subarray(0, count);
    unread = unread.subarray(count);
    return taken;
  }

  try {
    return await use(async (name, before, replay) => {
      child.stdin.write(
        encodeCalls([{ name, status: replay ? 1 : 0, before, after: replay ?? Buffer.of() }]),
      );
      const head = await read(name, 8);
      const hashes = await read(name, 8 * functions.length);
      const seen = new Map<string, string>();
      for (const [i, routine] of functions.entries()) {
        if (hashes.readUInt32LE(8 * i) !== 0)
          seen.set(`${routine}#${i}`, hashes.toString('hex', 8 * i, 8 * i + 8));
      }
      const after = await read(name, before.length);
      return {
        status: head.readUInt32LE(),
        after,
        declassified: await read(name, head.readUInt32LE(4)),
        seen,
      };
    });
  } finally {
    child.stdin.end();
  }
}
