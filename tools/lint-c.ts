/** clang-format and clang-tidy over the C sources, for every instruction set. --format rewrites. */
import { join } from 'node:path';
import { nodeApiHeaders } from './build/addon.ts';
import { tableFlags } from './build/native.ts';
import { C_FLAGS, TARGETS, WASM_FLAGS } from './build/targets.ts';
import { lab } from './records/lab.ts';
import { FAMILIES, PROBES } from './records/families.ts';
import { CORE, inParallel, listFiles, run } from './project.ts';

// Versions format differently, so the version is part of the name.
const FORMAT = process.env['CLANG_FORMAT'] ?? 'clang-format-19';
const TIDY = process.env['CLANG_TIDY'] ?? 'clang-tidy-19';

const written = listFiles(CORE).filter(
  (file) => /\.[ch]$/.test(file) && !file.startsWith(join(CORE, 'generated')),
);

if (process.argv.includes('--format')) {
  await run(FORMAT, ['-i', ...written]);
} else {
  await run(FORMAT, ['--dry-run', '-Werror', ...written]);
  const wasm = ['--target=wasm32', '-ffreestanding'];
  const targets = [
    [],
    // The first variant of a backend has the most extensions.
    ...TARGETS.flatMap(({ triple, variants }) =>
      variants
        .filter(({ name, symbol }, i, all) => symbol !== 'scalar' && name !== all[i - 1]?.name)
        .map(({ flags }) => [`--target=${triple}`, ...flags]),
    ),
    [...wasm, ...WASM_FLAGS.simd128],
  ];
  const glue = [
    ...tableFlags({ families: FAMILIES }),
    '-isystem',
    nodeApiHeaders(),
    '-DNK_BUILD="lint"',
  ];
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
    [join(CORE, 'addon/windows.c'), '--', '--target=x86_64-pc-windows-msvc', '-ffreestanding'],
    [join(CORE, 'generated', `${lab.name}.c`), '--', ...wasm, '-DNK_TRACE'],
  ];
  await inParallel(units, (unit) =>
    run(TIDY, ['--quiet', ...unit, ...C_FLAGS]).catch((error: unknown) => {
      console.error(String(error));
      process.exitCode = 1;
    }),
  );
}
