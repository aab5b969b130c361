/** A toy transform, one butterfly at a time, beside its factor tree. */
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { at, mod, readPolynomial, same } from '../numbers.ts';
import { choice, integer, text, useFigure, within } from '../state/figure.ts';
import { Choice, PolynomialField } from '../ui/controls.tsx';
import { Figure, Verdict } from '../ui/Figure.tsx';
import { Player } from '../ui/Player.tsx';
import { Arithmetic } from './Arithmetic.tsx';
import { FactorTree } from './FactorTree.tsx';
import { factorLabels } from './factors.ts';
import { Network, stepsOf } from './Network.tsx';
import { TOY_RINGS, example, shownStages, traceOf } from './rings.ts';
import type { NamedRing } from './rings.ts';

const FIELDS = { ring: choice(TOY_RINGS, '8-17'), a: text(), step: integer(1, 0, 99) };

interface StepperProps {
  direction: 'forward' | 'inverse';
  title: string;
  children: ReactNode;
}

export function Stepper({ direction, title, children }: StepperProps): ReactNode {
  const state = useFigure(direction, FIELDS);
  const ring: NamedRing = TOY_RINGS[state.values.ring];
  const typed = state.values.a;
  const { a, labels, stages } = useMemo(() => {
    const read = readPolynomial(typed, example(ring));
    const forward = traceOf(ring, read.coefficients);
    const trace =
      direction === 'forward' ? forward : traceOf(ring, at(forward.stages, -1).values, direction);
    return { a: read, labels: factorLabels(forward, ring), stages: shownStages(trace) };
  }, [ring, typed, direction]);

  const steps = stepsOf(stages);
  const [position, problems] = within('step', state.values.step, steps.length);
  const step = steps[position - 1];
  const setPosition = (next: number): void => state.set({ step: next });
  const [top, bottom] = step?.butterfly?.from ?? [];
  const span = top === undefined || bottom === undefined ? undefined : 2 * (bottom - top);
  const node =
    span === undefined
      ? undefined
      : { level: Math.log2(ring.n / span), index: Math.floor((top ?? 0) / span) };
  const reduced = (values: readonly number[]): number[] => values.map((x) => mod(x, ring.q));

  return (
    <Figure
      state={state}
      title={title}
      prose={children}
      problems={problems}
      controls={
        <>
          <Choice
            label="Ring"
            options={TOY_RINGS}
            value={state.values.ring}
            onChange={(next) => state.set({ ring: next, a: undefined, step: undefined })}
          />
          <PolynomialField
            label="Coefficients, constant term first"
            value={a}
            onChange={(next) => state.set({ a: next })}
          />
        </>
      }
    >
      <Player label="Step" value={position} max={steps.length} onChange={setPosition} />
      <Arithmetic step={step} q={ring.q} />
      <div className="beside">
        <Network stages={stages} q={ring.q} position={position} onSelect={setPosition} />
        <FactorTree labels={labels} n={ring.n} q={ring.q} node={node} />
      </div>
      {direction === 'inverse' && position === steps.length && (
        <Verdict good={same(reduced(at(stages, -1).values), reduced(a.coefficients))}>
          The coefficients are back.
        </Verdict>
      )}
    </Figure>
  );
}
