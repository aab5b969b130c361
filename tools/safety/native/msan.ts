/**
 * MemorySanitizer follows secrets through Clang's optimised code for the variants that Valgrind
 * cannot run. Edits to that code close the gaps in what it tracks.
 */
import { CLANG } from '../../build/targets.ts';
import type { Family } from '../../records/describe.ts';
import { oneOfEachKind } from '../../replay/samples.ts';
import { callsOf } from '../calls.ts';
import type { Options } from '../checks.ts';
import { PLANTED, PLANTED_SOURCES, expectFound } from '../planted.ts';
import { OWN, build, coverUnits, runsHere } from './builds.ts';
import type { Build } from './builds.ts';
import { replay } from './replay.ts';

/** MemorySanitizer holds x << (x ^ x), which is x, to be secret as a whole if any bit of x is. */
const spread = (from: string, as: string, to: string): string =>
  `  %zero.${to} = xor ${as} ${from}, ${from}\n  %${to} = shl ${as} ${from}, %zero.${to}`;

/** Keccak's ways hold secret and public states side by side, so these must keep their lanes apart. */
const LANEWISE = /pternlog|crypto\.(eor3|bcax|rax1)/;

/**
 * It guesses at some intrinsics, and takes any operand of the others for a use. So each gets frozen
 * operands, which count as public, and its result is then made secret if any bit of theirs was.
 */
function throughIntrinsic(x: string, call: string, lanes: number, bits: number): string {
  const vector = `<${lanes} x i${bits}>`;
  const unit = LANEWISE.test(call) ? vector : `i${lanes * bits}`;
  const lines: string[] = [];
  let count = 'zeroinitializer';
  const operands = /(<(\d+) x i(\d+)>)[\w ]* (%[\w.]+)/g;
  const frozenCall = call.replaceAll(operands, (_, as, n, k, operand, at) => {
    const id = `${at}.${x}`;
    const cast = `  %cast.${id} = bitcast ${as} ${operand} to`;
    lines.push(
      `  %frozen.${id} = freeze ${as} ${operand}`,
      n * k === lanes * bits
        ? `  %wide.${id} = bitcast ${as} ${operand} to ${unit}`
        : `${cast} i${n * k}\n${spread(`%cast.${id}`, `i${n * k}`, `all.${id}`)}\n  %wide.${id} = ${n * k < lanes * bits ? 'zext' : 'trunc'} i${n * k} %all.${id} to ${unit}`,
      `  %nothing.${id} = xor ${unit} %wide.${id}, %wide.${id}`,
      `  %count.${id} = xor ${unit} %nothing.${id}, ${count}`,
    );
    count = `%count.${id}`;
    return `${as} %frozen.${id}`;
  });
  return [
    ...lines,
    `  %raw.${x} = ${frozenCall}`,
    `  %units.${x} = bitcast ${vector} %raw.${x} to ${unit}`,
    `  %tainted.${x} = shl ${unit} %units.${x}, ${count}`,
    `  %${x} = bitcast ${unit} %tainted.${x} to ${vector}`,
  ].join('\n');
}

/** It also ignores carries, and so would lose a secret in any modular reduction. */
function spreadSecrets(ir: string): string {
  const type = String.raw`(i\d+|<\d+ x i\d+>)`;
  const defining = (operation: string): RegExp =>
    new RegExp(String.raw`^  %([\w.]+) = (${operation}.*)$`, 'gm');
  const arithmetic = defining(`(?:add|sub|mul)(?: nuw| nsw)* ${type}`);
  const intrinsic = defining(
    String.raw`[\w ]*call [\w ]*<(\d+) x i(\d+)> @llvm\.(?:x86|aarch64)\.`,
  );
  const barrier = defining(
    String.raw`[\w ]*call [\w ]*(ptr|${type}) asm [\w ]*"", "=\w,0[^"]*"\(\3(?: nonnull| noundef)* (\w+ \([^)]+\)|[^)]+)\)`,
  );
  const division = defining(`[su](?:div|rem)(?: exact)? (i\\d+) ([^,]+),`);
  return (
    ir
      .replaceAll(
        arithmetic,
        (_, x, rest, as) => `  %raw.${x} = ${rest}\n${spread(`%raw.${x}`, as, x)}`,
      )
      .replaceAll(intrinsic, (_, x, call, lanes, bits) => throughIntrinsic(x, call, lanes, bits))
      // The value barriers have done their work, and would count as uses.
      .replaceAll(
        barrier,
        (_, x, _rest, as, _type, value) => `  %${x} = bitcast ${as} ${value} to ${as}`,
      )
      // Only a divisor is checked, so each dividend serves as one.
      .replaceAll(
        division,
        (line, x, _rest, as, dividend) =>
          `  %odd.${x} = or ${as} ${dividend}, 1\n  %checked.${x} = udiv ${as} 1, %odd.${x}\n${line}`,
      )
      .replaceAll(/^(attributes #\d+ = \{)(?=.*"target-cpu")/gm, '$1 sanitize_memory')
  );
}

/** With no further optimisation, which would undo the edits. */
const FLAGS = ['-O0', '-fsanitize=memory', '-fno-sanitize-memory-param-retval'];

/** Without AVX-512, the code for AVX2 stands in. */
const BACKEND = OWN.variants.find(({ name }) => runsHere(name))?.name;

const tracked = (name: string, families: Family[], sources?: string): Promise<Build> =>
  build({
    target: OWN,
    name: `safety/${name}`,
    families,
    sources,
    compiler: CLANG,
    flags: ['-O2', '-DNK_TRACK_MSAN'],
    rewrite: { edit: spreadSecrets, flags: FLAGS },
    linkFlags: FLAGS,
    only: (backend) => backend === BACKEND,
  });

export async function msan(options: Options): Promise<void> {
  const families = options.families.filter(({ variableTime }) => !variableTime);
  if (families.length === 0) return;
  await coverUnits(
    await tracked('msan', families),
    { rows: ['MemorySanitizer'], counted: 'calls' },
    (unit) => replay(unit, oneOfEachKind(callsOf(unit.family))),
  );
  const use = /use-of-uninitialized-value/;
  const planted = await tracked('planted-msan', [PLANTED], PLANTED_SOURCES);
  await expectFound(planted, { branch: use, address: use, dividend: use, divisor: use }, replay);
}
