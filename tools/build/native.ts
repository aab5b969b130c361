/** Compiles families of operations for a native target, into the addon or a test program. */
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Family } from '../records/describe.ts';
import { CORE, ROOT, inParallel, run, unlessCurrent } from '../project.ts';
import { C_FLAGS, variantsFor, versionOf } from './targets.ts';
import type { Variant } from './targets.ts';

const execFileAsync = promisify(execFile);

/** Changes Clang's LLVM code for each family, before `flags` make an object of it. */
interface Rewrite {
  edit(text: string): string;
  flags: string[];
}

type Compiled = Pick<Family, 'name' | 'extensions'>;

export interface NativeBuild {
  /** Names the folder of object files. */
  name: string;
  compiler: string;
  arch?: string;
  /** Leaves some backends out. */
  only?: (backend: string) => boolean;
  families: Compiled[];
  /** The folder that holds `<family>.c`. */
  sources?: string;
  main: string;
  flags: string[];
  linkFlags?: string[];
  rewrite?: Rewrite;
  output: string;
}

type Choice = Pick<NativeBuild, 'families' | 'arch' | 'only'>;

const uses = ({ extensions = [] }: Compiled, { extension }: Variant): boolean =>
  extension === undefined || extensions.includes(extension);

/** The variants that a build holds: none with an extension that no family uses. */
const variantsOf = ({ families, arch, only = () => true }: Choice): Variant[] =>
  variantsFor(arch).filter(
    (variant) => only(variant.name) && families.some((family) => uses(family, variant)),
  );

/** For each variant, each family's table. One that ignores an extension shares the next variant's. */
function tablesByVariant(build: Choice): string[][] {
  const variants = variantsOf(build);
  return variants.map((_, i) =>
    build.families.map((family) => {
      const serving = variants.slice(i).find((variant) => uses(family, variant));
      return `nk_${family.name}_${serving?.symbol}`;
    }),
  );
}

export const tablesOf = (build: Choice): string[] => [...new Set(tablesByVariant(build).flat())];

/** What addon/backends.h needs. */
export function tableFlags(build: Choice): string[] {
  const tables = tablesByVariant(build);
  const rows = variantsOf(build).map(
    ({ name, symbol }, i) => `X("${name}",${symbol},${tables[i]})`,
  );
  return [
    `-DNK_TABLES=${tablesOf(build).map((table) => `${table}[]`)}`,
    `-DNK_BACKENDS(X)=${rows.join(' ')}`,
  ];
}

const objectPath = (unit: string): string => join(ROOT, 'build', `${unit}.o`);

/** A unit is one family, compiled for one variant. */
const unitsOf = (build: Choice & Pick<NativeBuild, 'name'>) =>
  build.families.flatMap((family) =>
    variantsOf({ ...build, families: [family] }).map((variant) => ({
      unit: `${build.name}/${family.name}.${variant.symbol}`,
      family,
      variant,
    })),
  );

export const objectsOf = (build: Choice & Pick<NativeBuild, 'name'>): string[] =>
  unitsOf(build).map(({ unit }) => objectPath(unit));

/** Runs the compiler, unless it, its arguments and the text that it would read are the last time's. */
function compileText(
  compiler: string,
  step: string,
  args: string[],
  text: string,
  output: string,
): Promise<void> {
  const hash = createHash('sha256').update([compiler, versionOf(compiler), args, text].join());
  return unlessCurrent(step, hash.digest('hex'), output, () =>
    run(compiler, [...args, '-o', output]),
  );
}

/** A rewrite is made afresh every time, since nothing tells whether its code has changed. */
async function compileUnit(build: NativeBuild, unit: string, args: string[]): Promise<void> {
  const { compiler, rewrite } = build;
  const object = objectPath(unit);
  const source = (await execFileAsync(compiler, [...args, '-E'], { maxBuffer: Infinity })).stdout;
  if (rewrite === undefined) return compileText(compiler, unit, [...args, '-c'], source, object);

  const [plain, edited] = [`${object}.plain`, `${object}.ll`];
  const emit = ['-S', '-emit-llvm'];
  await compileText(compiler, `${unit}.plain`, [...args, ...emit], source, plain);
  const text = rewrite.edit(readFileSync(plain, 'utf8'));
  writeFileSync(edited, text);
  await compileText(compiler, unit, [...rewrite.flags, '-c', edited], text, object);
}

export async function compile(build: NativeBuild): Promise<void> {
  const { sources = join(CORE, 'generated'), linkFlags = [] } = build;
  const folder = join(ROOT, 'build', build.name);
  mkdirSync(folder, { recursive: true });
  const flags = [...C_FLAGS, ...build.flags];
  await inParallel(unitsOf(build), ({ unit, family, variant }) => {
    const own = [`-DNK_BACKEND=${variant.symbol}`, join(sources, `${family.name}.c`)];
    return compileUnit(build, unit, [...flags, ...variant.flags, ...own]);
  });
  // Renaming leaves a running process its old copy.
  const linked = join(folder, 'linked');
  const inputs = [build.main, ...objectsOf(build), ...linkFlags];
  await run(build.compiler, [...flags, ...tableFlags(build), ...inputs, '-o', linked]);
  mkdirSync(dirname(build.output), { recursive: true });
  renameSync(linked, build.output);
}
