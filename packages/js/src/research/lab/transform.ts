/** Stage traces of the transforms behind nttkit/ring and the schemes. */
import { NttkitError } from '../../runtime/errors.js';
import { lab_trinomial } from '../../generated/lab.js';
import { MAX_N } from '../../generated/lab_constants.js';
import { FORWARD, INVERSE } from '../../generated/ring_steps.js';
import type { Plan } from '../../ring/algorithms.js';
import { checkChoice, checkNumber } from '../../runtime/choices.js';
import { planRing } from '../../ring/plan.js';
import { isPrime, power, twoPowerOf } from '../../ring/primes.js';
import { requestFor } from '../../ring/request.js';
import type { Splitting } from '../../ring/types.js';
import { operation } from '../../runtime/marshal.js';
import { optionsOf, residues } from './models-arguments.js';
import { record, tracingEngine } from './recorder.js';
import type { RecordedStage } from './recorder.js';
import { runStep } from './ring-step.js';
import type { Butterfly, Stage, TransformOptions, TransformTrace } from './traces-types.js';

/** The kernels of the schemes hold values in 16 bits. */
export const checkModulus = (q: unknown, max = 2 ** 14 - 1): number =>
  checkNumber(q, 'q', `odd, from 3 to ${max}`, (x) => x >= 3 && x <= max && x % 2 === 1);

/** With a larger k, unreduced values could outgrow a JavaScript number. */
const MAX_K = 15;

const raise = (base: number, exponent: number, q: number): number =>
  Number(power(BigInt(base), BigInt(exponent), BigInt(q)));

const twosIn = (q: number): number => Number(twoPowerOf(BigInt(q)));

const runTrinomial = /* @__PURE__ */ operation(tracingEngine, lab_trinomial);

function splitTrinomial(n: number, q: number): Splitting<bigint> {
  if (!isPrime(BigInt(q)) || q % 6 !== 1) {
    const message = `a trinomial ring splits only for a prime q that is 1 modulo 6, got ${q}`;
    throw new NttkitError('UNSUPPORTED', message);
  }
  const blocks = Math.min(n & -n, twosIn(q));
  // A root of order 3·blocks is one whose (blocks/2)-th power solves ζ² - ζ + 1 = 0.
  for (let root = 2; ; root++) {
    const zeta = raise(root, blocks / 2, q);
    if ((zeta * zeta - zeta + 1) % q === 0)
      return { blocks, degree: n / blocks, root: BigInt(root) };
  }
}

function planTrace(options: TransformOptions): Plan {
  const { n, q, algorithm = 'ntt', polynomial = 'negacyclic' } = options;
  checkChoice(polynomial, 'polynomial', ['negacyclic', 'trinomial']);
  checkChoice(algorithm, 'algorithm', ['ntt', 'k-red', 'compact', 'nussbaumer']);
  checkNumber(n, 'n', `from 2 to ${MAX_N}`, (x) => x >= 2 && x <= MAX_N);
  checkModulus(q);
  if (polynomial === 'trinomial' && algorithm === 'ntt') {
    return { ...planRing({ n, q, polynomial }), algorithm, splitting: splitTrinomial(n, q) };
  }
  const plan = planRing({ n, q, algorithm, polynomial });
  const k = (q - 1) / twosIn(q);
  if (algorithm === 'k-red' && k > MAX_K) {
    const message = `a K-RED trace needs q = k·2^m + 1 with k at most ${MAX_K}, got k = ${k}`;
    throw new NttkitError('UNSUPPORTED', message);
  }
  return plan;
}

function describeStages(recorded: RecordedStage[], q: number, inverse: boolean): Stage[] {
  const reduce = (x: number): number => ((x % q) + q) % q;
  // Coefficients carry no k, so an inverse starts with whatever power it goes on to remove.
  let exponent = inverse ? recorded.reduce((sum, { kPower }) => sum - kPower, 0) : 0;
  return recorded.map(({ kind, values, butterflies, factor, kPower }, index) => {
    const before = recorded[index - 1]?.values ?? [];
    // Only rings with a prime q have butterflies with a factor.
    const unscale = raise(reduce(factor), q - 2, q);
    return {
      kind,
      values,
      butterflies: butterflies.map(({ places: [u, v, x, y], multiplier, rotation }): Butterfly => ({
        from: [u, v],
        to: [x, y],
        inputs: [before[u] as number, before[v] as number],
        outputs: [values[x] as number, values[y] as number],
        twiddle: reduce(multiplier * unscale),
        ...(rotation >= 0 && { rotation }),
      })),
      factor: reduce(factor),
      exponent: (exponent += kPower),
    };
  });
}

/** K-RED's own rings use the paper's root, not the smallest. The finest layer starts with it. */
function splittingOf(plan: Plan, stages: Stage[], inverse: boolean): Splitting | undefined {
  const { algorithm, splitting } = plan;
  const q = Number(plan.q);
  if (algorithm === 'nussbaumer' || typeof splitting === 'string') return undefined;
  if (algorithm !== 'k-red') return { ...splitting, root: Number(splitting.root) };
  const twiddles = stages.flatMap(({ butterflies }) => butterflies[0]?.twiddle ?? []);
  const root = inverse ? raise(twiddles[0] as number, q - 2, q) : (twiddles.at(-1) as number);
  return { ...splitting, root };
}

export function traceTransform(given: TransformOptions): TransformTrace {
  const options = optionsOf(given, ['n', 'q', 'input', 'algorithm', 'polynomial', 'direction']);
  const plan = planTrace(options);
  const { direction = 'forward', input } = options;
  const inverse = checkChoice(direction, 'direction', ['forward', 'inverse']) === 'inverse';
  const q = Number(plan.q);
  const size = inverse && plan.algorithm === 'nussbaumer' ? 2 * plan.n : plan.n;
  const bytes = new Uint8Array(Int32Array.from(residues(input, 'input', size, q)).buffer);

  const step = inverse ? INVERSE : FORWARD;
  const recorded = record(() =>
    plan.polynomial === 'trinomial'
      ? runTrinomial(requestFor(plan, step), bytes)
      : runStep(tracingEngine, plan, step, bytes),
  );
  const stages = describeStages(recorded, q, inverse);
  return { splitting: splittingOf(plan, stages, inverse), stages };
}
