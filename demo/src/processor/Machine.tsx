import type { Processor, ProcessorState } from 'nttkit/lab';
import { createRing } from 'nttkit/ring';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { same, show, sum, textOf } from '../numbers.ts';
import { choice, integer, text, useFigure, within } from '../state/figure.ts';
import { Choice } from '../ui/controls.tsx';
import { Figure, Stats, Verdict } from '../ui/Figure.tsx';
import { Player } from '../ui/Player.tsx';
import { Editor } from './Editor.tsx';
import { Memory } from './Memory.tsx';
import { EXAMPLES, RINGS, assemble, inputsFor, packedOutputs } from './programs.ts';
import type { Inputs } from './programs.ts';

const MAX_PROGRAM = 4000;
const FIELDS = {
  ring: choice(RINGS, 'toy'),
  example: choice(EXAMPLES, 'transform'),
  program: text(MAX_PROGRAM),
  step: integer(1, 0, 10_000_000),
};

/** Compares a finished example with the library. */
function check(
  example: string,
  { n, q }: Processor,
  end: ProcessorState,
  inputs: Inputs,
): ReactNode {
  const [first] = end.outputs;
  if (first === undefined) return undefined;
  if (example === 'multiply') {
    const { a, b } = inputs.polynomials;
    return (
      <Verdict good={same(first.coefficients, createRing({ n, q }).multiply(a, b))}>
        The product equals nttkit’s.
      </Verdict>
    );
  }
  if (example === 'decrypt')
    return <Verdict good={same(first.decoded, inputs.message)}>The message is back.</Verdict>;
  if (example !== 'encrypt' || n === RINGS.toy.n) return undefined;
  return (
    <Verdict good={same(packedOutputs(end), inputs.cipherText)}>
      The ciphertext equals nttkit’s, byte for byte.
    </Verdict>
  );
}

function Cycles({ cycles }: ProcessorState): ReactNode {
  const { butterflies, sampling, ...rest } = cycles.derived;
  return (
    <Stats
      items={{
        Cycles: <strong>{show(cycles.total)}</strong>,
        Butterflies: show(butterflies),
        Sampling: show(sampling),
        'Other work': show(sum(Object.values(rest))),
        'Fixed, as quoted': show(cycles.quoted),
      }}
    />
  );
}

export function Machine(): ReactNode {
  const state = useFigure('cpu', FIELDS);
  const { ring, example, program: edited } = state.values;
  const program = edited ?? EXAMPLES[example].text;
  const inputs = useMemo(() => inputsFor(ring), [ring]);
  const assembled = useMemo(() => assemble(ring, program, inputs), [ring, program, inputs]);
  const processor = 'steps' in assembled ? assembled : undefined;
  const { step } = state.values;
  const [position, problems] = within(
    'step',
    step,
    Math.max(processor?.steps ?? step, FIELDS.step.fallback),
  );
  const now = useMemo(
    () => processor?.seek(Math.min(position, processor.steps)),
    [processor, position],
  );

  return (
    <Figure
      state={state}
      title="Words that swap their halves"
      problems={problems}
      prose={
        <p>
          The next stage pairs the coefficients differently. So the processor works on two words,
          then writes back both sums in one and both differences in the other. Step through a
          transform and follow the small indices.
        </p>
      }
      controls={
        <>
          <Choice
            label="Ring"
            options={RINGS}
            value={ring}
            onChange={(next) => state.set({ ring: next, step: undefined })}
          />
          <Choice
            label="Example"
            options={EXAMPLES}
            value={edited === undefined ? example : null}
            onChange={(next) =>
              state.set({
                example: next,
                program: undefined,
                step: undefined,
              })
            }
          />
          <Editor
            text={program}
            limit={MAX_PROGRAM}
            line={now?.line ?? undefined}
            mistake={'line' in assembled ? assembled : undefined}
            onChange={(next) => state.set({ program: next, step: undefined })}
          />
        </>
      }
    >
      {processor && now ? (
        <>
          <Player
            label="Step"
            value={now.position}
            max={Math.max(1, processor.steps)}
            pace={700}
            onChange={(next) => state.set({ step: next })}
          />
          <p>
            <Button
              className="pill"
              isDisabled={now.done}
              onPress={() =>
                state.set({ step: (processor.seek(now.position), processor.step().position) })
              }
            >
              {now.done ? 'The program has ended' : `Finish line ${now.line}`}
            </Button>
          </p>
          {/ENCODE|cipherText/i.test(program) && (
            <p>
              The message is <q>{textOf(inputs.message)}</q>
            </p>
          )}
          <Cycles {...now} />
          <Memory state={now} q={processor.q} />
          {now.outputs.map(({ block, coefficients, decoded }, i) => (
            <p key={i} className="output">
              READ M{block}:{' '}
              <code>
                {coefficients.slice(0, 16).join(' ')}
                {coefficients.length > 16 && ' …'}
              </code>
              {/cipherText/.test(program) && (
                <span className="decoded">
                  Values near q/2 are ones, and those near 0 or q zeros. They spell{' '}
                  <q>{textOf(decoded)}</q>
                </span>
              )}
            </p>
          ))}
          {now.done && edited === undefined && check(example, processor, now, inputs)}
        </>
      ) : (
        <p>The processor waits until line {'line' in assembled && assembled.line} is mended.</p>
      )}
    </Figure>
  );
}
