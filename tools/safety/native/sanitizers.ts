/** Builds under ASan and UBSan, with the kernels' stated ranges asserted. */
import { CLANG } from '../../build/targets.ts';
import type { Target } from '../../build/targets.ts';
import type { Family } from '../../records/describe.ts';
import { OWN, build, runsHere } from './builds.ts';
import type { Build } from './builds.ts';

export const SANITIZE = [
  '-O1',
  '-g1',
  '-fPIC',
  '-DNK_CHECKED',
  '-fsanitize=address,undefined',
  '-fno-sanitize-recover=all',
];

/** The backends that this processor runs, for both the replay and the fuzzer. */
export const sanitized = (
  families: Family[],
  name = 'safety/sanitize',
  sources?: string,
): Promise<Build> =>
  build({
    target: OWN,
    name,
    families,
    sources,
    compiler: CLANG,
    // Nearly all comparisons are of loop counters.
    flags: [...SANITIZE, '-fsanitize=fuzzer-no-link', '-fno-sanitize-coverage=trace-cmp'],
    only: runsHere,
  });

/** The vector backends that need an emulator. Only GCC has its runtime for the other kind of processor. */
export const sanitizedToEmulate = (
  target: Target,
  families: Family[],
  name = 'safety/sanitize',
  sources?: string,
): Promise<Build> =>
  build({
    target,
    name: `${name}-emulated-${target.arch}`,
    families,
    sources,
    compiler: target === OWN ? CLANG : target.crossCompiler,
    flags: SANITIZE,
    only: (backend) => !runsHere(backend),
  });
