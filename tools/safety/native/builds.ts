/** The native code that the checks run: first of all, the very objects that the addons are linked from. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compile, tableFlags } from '../../build/native.ts';
import type { NativeBuild } from '../../build/native.ts';
import { CLANG, C_FLAGS, TARGETS, releaseFlags } from '../../build/targets.ts';
import type { Target, Variant } from '../../build/targets.ts';
import type { Family } from '../../records/describe.ts';
import { explainMissing } from '../../missing.ts';
import { CORE, ROOT, inParallel, run } from '../../project.ts';
import type { Options } from '../checks.ts';
import { cannotCover, cover } from '../coverage.ts';
import type { Row } from '../coverage.ts';
import type { Command } from '../programs.ts';

export const OWN = TARGETS.find(({ arch }) => arch === process.arch) as Target;

/** It has the objects of each family, and replay.c linked with them. */
export interface Build extends Omit<NativeBuild, 'main' | 'families'> {
  target: Target;
  families: Family[];
}

type Plan = Omit<Build, 'output'>;

const built = new Map<string, Promise<Build>>();

/** Compiles only what has changed since the last build of this name. */
export function build(plan: Plan): Promise<Build> {
  const whole = {
    ...plan,
    arch: plan.target.arch,
    main: join(CORE, 'test/replay.c'),
    linkFlags: ['-Wl,-z,now', ...(plan.linkFlags ?? [])],
    output: join(ROOT, 'build', plan.name, 'replay'),
  };
  const result = built.get(plan.name) ?? compile(whole).then(() => whole);
  built.set(plan.name, result);
  return result;
}

/** As a release is compiled. */
export function releasePlan(target: Target, name: string, families: Family[]): Plan {
  const compiler = target === OWN ? 'gcc' : target.crossCompiler;
  return { target, name, families, compiler, flags: releaseFlags(compiler) };
}

/** It takes the addon's folder and flags, and so its objects. */
export const shipped = (target: Target, families: Family[]): Promise<Build> =>
  build(releasePlan(target, target === OWN ? 'addon' : `addon-${target.arch}`, families));

/** The shipped code, and in a long run what other compilers and levels make of the same source. */
export async function* buildsFor(
  { families, long }: Options,
  targets = TARGETS,
): AsyncGenerator<Build> {
  if (families.length === 0) return;
  for (const target of targets) yield shipped(target, families);
  for (const compiler of long && targets.includes(OWN) ? ['gcc', CLANG] : []) {
    for (const level of compiler === CLANG ? ['-O2', '-O3', '-Os'] : ['-O3', '-Os']) {
      // The last -O counts.
      const flags = [...releaseFlags(compiler), level];
      yield build({ target: OWN, name: `safety/${compiler}${level}`, families, compiler, flags });
    }
  }
}

/** The code of one family on one variant of a backend. */
export interface Unit {
  build: Build;
  variant: Variant;
  family: Family;
}

export const unitsOf = (of: Build): Unit[] =>
  of.target.variants
    .filter(({ name }) => of.only?.(name) ?? true)
    .flatMap((variant) =>
      of.families
        .filter(
          ({ extensions = [] }) => !variant.extension || extensions.includes(variant.extension),
        )
        .map((family) => ({ build: of, variant, family })),
    );

export const objectOf = ({ build: { name }, family, variant }: Unit): string =>
  join(ROOT, 'build', name, `${family.name}.${variant.symbol}.o`);

/** Another program of core-c/test, from the same objects. */
export async function link(
  of: Build,
  main: string,
  name: string,
  flags: string[],
): Promise<string> {
  const output = join(ROOT, 'build', of.name, name);
  const inputs = [join(CORE, 'test', main), ...unitsOf(of).map(objectOf)];
  const all = [...C_FLAGS, ...of.flags, ...tableFlags(of), ...inputs, ...(of.linkFlags ?? [])];
  await run(of.compiler, [...all, ...flags, '-o', output]);
  return output;
}

/** By the names in /proc/cpuinfo. A processor with one of these has the rest that its variant needs. */
const FEATURES: Record<string, string[]> = {
  avx512_ifma: ['avx512_vbmi2', 'avx512ifma'],
  avx512: ['avx512_vbmi2'],
  avx2: ['avx2'],
  neon_sha3: ['sha3'],
  neon_aes: ['aes'],
};
const features = readFileSync('/proc/cpuinfo', 'utf8').split(/\s+/);

/** On this processor or, for the other kind, under qemu, which has no AVX-512. */
export const canRun = (target: Target, { name, symbol }: Variant): boolean =>
  target === OWN
    ? (FEATURES[symbol] ?? []).every((feature) => features.includes(feature))
    : name !== 'avx512';

export const runsHere = (backend: string): boolean =>
  OWN.variants.some((variant) => variant.name === backend && canRun(OWN, variant));

export const underQemu = ({ machine, triple }: Target, cpu: string, command: Command): Command => [
  `qemu-${machine}`,
  '-L',
  `/usr/${triple}`,
  '-cpu',
  cpu,
  ...command,
];

/** Pointer authentication, which qemu computes slowly, plays no part. */
export const commandFor = (target: Target, command: Command): Command =>
  target === OWN
    ? command
    : underQemu(target, target.arch === 'arm64' ? 'max,pauth=off,sve=off' : 'max', command);

interface Coverage {
  rows: Row[];
  /** What a piece of work is called. */
  counted: string;
  /** Whether the check is for a variant at all, and whether this machine can run it there. */
  applies?: (variant: Variant) => boolean;
  able?: typeof canRun;
}

/** Runs a check on each unit, and reports it. It gives an operation's name for each piece of work. */
export async function coverUnits(
  of: Build,
  { rows, counted, able = canRun, applies = () => true }: Coverage,
  check: (unit: Unit) => Promise<string[]>,
): Promise<void> {
  const [work, failures] = [new Map<Unit, string[]>(), [] as string[]];
  const units = unitsOf(of).filter(({ variant }) => applies(variant));
  const runnable = units.filter(({ variant }) => able(of.target, variant));
  await inParallel(runnable, async (unit) => {
    await check(unit).then(
      (names) => work.set(unit, names),
      (error: Error) => failures.push(`${objectOf(unit)}: ${explainMissing(error).message}`),
    );
  });
  if (failures.length > 0) throw new Error(failures.join('\n'));
  for (const variant of new Set(units.map((unit) => unit.variant))) {
    const own = units.filter((unit) => unit.variant === variant);
    const label = `${variant.symbol} in build/${of.name}`;
    const subject = { backend: variant.name, label, families: own.map(({ family }) => family) };
    const names = own.flatMap((unit) => work.get(unit) ?? []);
    for (const row of rows) {
      if (able(of.target, variant)) cover(row, subject, names, counted);
      else cannotCover(row, subject);
    }
  }
}
