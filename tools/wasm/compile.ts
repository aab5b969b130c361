/** Compiles one family to wasm. */
import { readFileSync, writeFileSync } from 'node:fs';
import { PLACEHOLDER, withRelaxedSimd } from '../../packages/js/src/runtime/relaxed.ts';
import { C_FLAGS } from '../build/targets.ts';
import { run } from '../project.ts';
import type { Family } from '../records/describe.ts';
import { RELAXED_NMADD, readModule, rewriteModule, withInterface, writeBody } from './binary.ts';
import { poolConstants } from './constants.ts';
import { guardStack } from './stack.ts';

const COMPILING = [
  ...C_FLAGS,
  '-O3',
  '-Werror',
  // Only the loops that ask for it are unrolled, which keeps the modules small.
  '-fno-unroll-loops',
  // The vector code is written by hand, and what the vectoriser adds to it is larger and slower.
  '-fno-vectorize',
  '-fno-slp-vectorize',
  // Every function then moves the stack pointer, which is how stack.ts measures the depth.
  '-Xclang',
  '-disable-red-zone',
];

const LINKING = [
  '--no-entry',
  '-sSTANDALONE_WASM',
  '-sALLOW_MEMORY_GROWTH',
  '-sINITIAL_HEAP=0',
  // An overflow of the stack then traps, where it would otherwise run into the tables.
  '-Wl,--stack-first',
];

/** The stack never reaches its lowest KiB, so small offsets can move into loads and stores. */
const FOLD_OFFSETS = '-sBINARYEN_EXTRA_PASSES=--low-memory-unused,-O3';
const LOW_BYTES = 1024;

/** Wasm keeps fewer values on this stack than native code does, so the native depth is enough. */
const stackBytes = ({ operations }: Family): number =>
  LOW_BYTES + Math.max(...operations.map(({ stack }) => stack), 2 ** 14);

/** What the runtime and the checks use. Emscripten exports more. */
const EXPORTS = ['memory', 'frame', 'run', 'declassify', 'fuses'];
/** Emscripten's export that calls each NK_AT_START function. */
export const CONSTRUCTORS = '_initialize';

interface Unit {
  source: string;
  /** They override the usual ones. */
  flags: string[];
  /** Without one, the module has no entry, and is only there to be analysed. */
  family?: Family;
  output: string;
}

/** Makes the module valid without relaxed SIMD, and checks that the runtime can undo just that. */
function withPlaceholders(code: Buffer): Buffer {
  const { functions } = readModule(code);
  const rewritten = (replaced?: number): Buffer => {
    const bodies = functions.map(({ locals, code: instructions }) =>
      writeBody(
        locals,
        instructions.flatMap(({ op, bytes }) => (op === replaced ? PLACEHOLDER : [...bytes])),
      ),
    );
    return rewriteModule(code, { bodies });
  };
  const portable = rewritten(RELAXED_NMADD);
  if (rewritten().equals(withRelaxedSimd(portable))) return portable;
  throw new Error(
    "the module has the placeholder's bytes by chance, where they are no instruction",
  );
}

/** `env` comes from toolchain.ts. */
export async function compileWasm(env: NodeJS.ProcessEnv, unit: Unit): Promise<void> {
  const { source, flags, family, output } = unit;
  const own = family ? [`-sSTACK_SIZE=${stackBytes(family)}`, FOLD_OFFSETS] : [];
  if (family?.small) own.push('-Oz');
  const fuses = family?.fuses && flags.includes('-msimd128');
  if (fuses) own.push('-mrelaxed-simd');
  const objects = fuses && family.hasCurve ? [`${output}.o`] : [];
  for (const object of objects) {
    const second = [...COMPILING, '-mrelaxed-simd', '-DNK_FUSED_WORDS', ...flags];
    await run('emcc', [...second, '-c', source, '-o', object], env);
  }
  const all = [...COMPILING, ...LINKING, ...own, ...flags];
  await run('emcc', [...all, source, ...objects, '-o', output], env);
  if (!family) return;
  let code = withInterface(guardStack(readFileSync(output)), EXPORTS, CONSTRUCTORS);
  if (objects.length > 0) code = poolConstants(code, LOW_BYTES);
  writeFileSync(output, fuses ? withPlaceholders(code) : code);
}
