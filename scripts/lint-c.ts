/** clang-format and clang-tidy over the C sources, for every instruction set. --format rewrites. */
import { join } from 'node:path';
import {
  C_FLAGS,
  NODE_API_INCLUDE,
  nativeBackends,
  tableFlags,
} from '../packages/core-c/native.ts';
import { FAMILIES, PROBES } from '../packages/core-c/operations.ts';
import { CORE, ROOT, inParallel, listFiles, run } from './project.ts';

// Versions format differently, so the version is part of the name.
const FORMAT = process.env['CLANG_FORMAT'] ?? 'clang-format-19';
const TIDY = process.env['CLANG_TIDY'] ?? 'clang-tidy-19';

const frame = join(ROOT, 'packages/wasm/frame.c');
const written = [...listFiles(CORE), frame].filter(
  (file) => /\.[ch]$/.test(file) && !file.startsWith(join(CORE, 'generated')),
);

if (process.argv.includes('--format')) {
  await run(FORMAT, ['-i', ...written]);
} else {
  await run(FORMAT, ['--dry-run', '-Werror', ...written]);
  const wasm = ['--target=wasm32', '-ffreestanding'];
  const targets = [
    ...nativeBackends().map(({ flags }) => flags),
    [...wasm, '-msimd128', '-DNK_SIMD128'],
  ];
  const glue = [...tableFlags(FAMILIES), '-isystem', NODE_API_INCLUDE];
  const units = [
    // A probe includes all of its family.
    ...FAMILIES.map(
      (family) => PROBES.find(({ name }) => name === `${family.name}_probe`) ?? family,
    ).flatMap(({ name }) =>
      targets.map((flags) => [
        join(CORE, 'generated', `${name}.c`),
        '--',
        '-DNK_BACKEND=lint',
        ...flags,
      ]),
    ),
    ...['addon/addon.c', 'test/replay.c', 'test/fuzz.c'].map((file) => [
      join(CORE, file),
      '--',
      ...glue,
    ]),
    [frame, '--', ...wasm, '-DNK_FRAME_BYTES=1'],
  ];
  await inParallel(units, (unit) =>
    run(TIDY, ['--quiet', ...unit, ...C_FLAGS]).catch((error: unknown) => {
      console.error(String(error));
      process.exitCode = 1;
    }),
  );
}
