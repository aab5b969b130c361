/** The Ring-LWE processor of Roy et al. Here it is only its inputs and a position in their run. */
import { NttkitError } from '../../runtime/errors.js';
import { checkChoice } from '../../runtime/choices.js';
import { describe } from '../../runtime/bytes.js';
import { exactMethods } from '../../runtime/surplus.js';
import { ring_parameters, simulate } from './generated/models.js';
import { optionsOf, checkRange } from './models-arguments.js';
import { loadModels } from './models-module.js';
import { readInputs } from './processor-inputs.js';
import type {
  Processor,
  ProcessorOptions,
  ProcessorState,
  ProgramMistake,
} from './processor-types.js';

const MAX_CHARACTERS = 65536;
const NO_LIMIT = 2 ** 32 - 1;

function checkProgram(program: unknown): string {
  if (typeof program !== 'string')
    throw new NttkitError('INVALID_TYPE', `program must be a string, got ${describe(program)}`);
  if (program.length <= MAX_CHARACTERS) return program;
  const message = `program must have at most ${MAX_CHARACTERS} characters, got ${program.length}`;
  throw new NttkitError('INVALID_LENGTH', message);
}

function stateOf(json: string): ProcessorState {
  const result: { Ok: ProcessorState } | { Err: ProgramMistake } = JSON.parse(json);
  if ('Err' in result) {
    const { line, reason } = result.Err;
    throw new NttkitError('INVALID_PARAMETER', `program, line ${line}: ${reason}`, {
      cause: result.Err,
    });
  }
  for (const output of result.Ok.outputs) {
    output.packed = Uint8Array.from(output.packed);
    output.decoded = Uint8Array.from(output.decoded);
  }
  return result.Ok;
}

export function createProcessor(given: ProcessorOptions): Processor {
  const options = optionsOf(given, [
    'ring',
    'program',
    'polynomials',
    'publicKey',
    'secretKey',
    'seed',
    'cipherText',
    'message',
    'coins',
  ]);
  const ring = checkChoice(options.ring, 'ring', ['ring_lwe_p1', 'ring_lwe_p2', 'toy']);
  const program = checkProgram(options.program);
  loadModels();
  const [n = 0, q = 0, psi = 0, packed = 0] = ring_parameters(ring);
  const inputs = readInputs(options, { ring, n, q, packed });

  let [position, pc] = [0, 0];
  function goTo(steps: number, instructions = NO_LIMIT): ProcessorState {
    const state = stateOf(simulate(ring, program, ...inputs, steps, instructions));
    ({ position, pc } = state);
    return state;
  }
  const steps = goTo(NO_LIMIT).position;
  [position, pc] = [0, 0];

  return Object.freeze(
    exactMethods<Processor>({
      n,
      q,
      psi,
      steps,
      state: () => goTo(position),
      step: (unit) =>
        checkChoice(unit === undefined ? 'instruction' : unit, 'unit', [
          'instruction',
          'butterfly',
        ]) === 'butterfly'
          ? goTo(position + 1)
          : goTo(steps, pc + 1),
      seek: (target) => goTo(checkRange(target, 'position', 0, steps)),
      run: () => goTo(steps),
    }),
  );
}
