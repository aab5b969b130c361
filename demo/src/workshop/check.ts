/** One press of Run: the code so far goes through a step's cases. */
import { OWN_HEAT } from '../race/heats.ts';
import { dropResult } from '../race/results.ts';
import { at } from '../numbers.ts';
import { TOY, casesOf } from './cases.ts';
import { divergenceOf } from './divergence.ts';
import type { Divergence } from './divergence.ts';
import { keepPassed, passedCode } from './passed.ts';
import { checkSyntax, joined, locate } from './program.ts';
import { CodeError, withSandbox } from './sandbox.ts';
import type { Ask } from './sandbox.ts';
import { faultIn } from './slips.ts';
import { NAMES } from './steps.ts';
import type { Name } from './steps.ts';

export interface Report {
  isRight: boolean;
  words: string;
  divergence?: Divergence | undefined;
}

async function judge(name: Name, seed: number, ask: Ask): Promise<Report> {
  const cases = casesOf(name, seed);
  // One at a time, so that what the code prints ends with the call that went wrong.
  for (const each of cases) {
    const outcome = at(await ask({ name, calls: [each.args], count: 1 }), 0);
    const words = faultIn(name, each, outcome.value);
    if (words === undefined) continue;
    const isDrawn = (name === 'forward' || name === 'inverse') && each.q === TOY.q;
    const input = each.args[0] as number[];
    return {
      isRight: false,
      words,
      divergence: isDrawn ? divergenceOf(name, input, outcome) : undefined,
    };
  }
  return { isRight: true, words: `All ${cases.length} cases agree with nttkit.` };
}

function reportOf({ message, line }: CodeError, codes: readonly string[]): Report {
  if (line === undefined) return { isRight: false, words: message };
  const [step, own] = locate(codes, line);
  const isHere = step === codes.length - 1;
  const words = `${isHere ? 'Line' : `Step ${step + 1}, line`} ${own}: ${message}`;
  return { isRight: false, words };
}

/** `codes` are those of the steps up to the one that is checked. */
export async function check(
  codes: readonly string[],
  seed: number,
  signal: AbortSignal,
  onPrint: (line: string) => void,
): Promise<Report> {
  const [name, code] = [at(NAMES, codes.length - 1), joined(codes)];
  let isPrinting = true;
  async function inSandbox(ask: Ask): Promise<Report> {
    const report = await judge(name, seed, ask);
    isPrinting = false;
    // An earlier function may be the cause, if this step calls it.
    for (const [i, earlier] of NAMES.slice(0, report.isRight ? 0 : codes.length - 1).entries()) {
      if (!codes.slice(i + 1).some((later) => later.includes(`${earlier}(`))) continue;
      const before = await judge(earlier, seed, ask).catch(() => undefined);
      if (!before?.isRight)
        return { ...report, words: `${report.words} Step ${i + 1} does not pass yet either.` };
    }
    return report;
  }
  try {
    checkSyntax(codes);
    const setting = { code, signal, onPrint: (line: string) => isPrinting && onPrint(line) };
    const report = await withSandbox(setting, inSandbox);
    if (report.isRight && name === 'multiply' && code !== passedCode()) {
      keepPassed(code);
      dropResult(OWN_HEAT, 'Yours');
    }
    return report;
  } catch (error) {
    if (error instanceof CodeError) return reportOf(error, codes);
    throw error;
  }
}
