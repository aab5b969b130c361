/** Times the native backends. Run with the name of a heat, it prints that heat as JSON. */
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { availableBackends } from 'nttkit/backends';
import { runHeat } from '../src/race/heats.ts';
import type { Timing, Timings } from '../src/race/heats.ts';

const IN_BROWSERS = ['simd128', 'wasm-scalar', 'js'];

export async function timeNative(heats: string[]): Promise<Timings> {
  const backends = (await availableBackends()).filter((name) => !IN_BROWSERS.includes(name));
  if (backends.length === 0) throw new Error('the addon is not built, which takes a C compiler');
  const timings: Timing[] = [];
  for (const heat of heats) timings.push(...(await runHeat(heat, backends)));
  return { machine: `${cpus()[0]?.model.trim()}, Node ${process.versions.node}`, timings };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  await timeNative(process.argv.slice(2)).then(
    (timings) => console.log(JSON.stringify(timings)),
    (error: Error) => {
      console.error(error.message);
      process.exitCode = 1;
    },
  );
}
