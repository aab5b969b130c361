/** The sums of one step, with its own numbers put in. */
import type { StageKind } from 'nttkit/lab';
import type { ReactNode } from 'react';
import { inverseOf, mod } from '../numbers.ts';
import { Tex } from '../ui/Tex.tsx';
import type { Step } from './Network.tsx';

const FORMULAS: Partial<Record<StageKind, (u: string, v: string, w: string) => [string, string]>> =
  {
    'cooley-tukey': (u, v, w) => [`${u} + ${w}\\cdot ${v}`, `${u} - ${w}\\cdot ${v}`],
    'gentleman-sande': (u, v, w) => [`${u} + ${v}`, `${w}\\cdot(${u} - ${v})`],
    'trinomial-split': (u, v, w) => [`${u} + ${w}\\cdot ${v}`, `${u} + (1 - ${w})\\cdot ${v}`],
    'trinomial-merge': (u, v, w) => [
      `${u} + ${v} - ${w}\\cdot(${u} - ${v})/2`,
      `${w}\\cdot(${u} - ${v})`,
    ],
  };

/** Going back, the inputs are what the forward butterfly made of u and v. */
const NAMES: Partial<Record<StageKind, string[]>> = {
  'gentleman-sande': ['x', 'y', '1/w'],
  'trinomial-merge': ['x', 'y', '1/(2w − 1)'],
};

function describe(step: Step | undefined, q: number): ReactNode {
  if (step === undefined) return <p>Nothing has happened yet. The first column is the input.</p>;
  const { stage, butterfly } = step;
  const formula = FORMULAS[stage.kind];
  if (butterfly === undefined || formula === undefined) {
    return (
      <p>
        Every value is multiplied by {stage.factor}, which undoes the doublings modulo {q}.
      </p>
    );
  }
  const [u, v] = butterfly.inputs.map((x) => mod(x, q));
  const scaled = (side: string): string =>
    stage.factor === 1 ? side : `${stage.factor}\\cdot[${side}]`;
  const [first, second, factor] = NAMES[stage.kind] ?? ['u', 'v', 'w'];
  const numbers = formula(`${u}`, `${v}`, `${butterfly.twiddle}`);
  return (
    <>
      <p>
        <span className="chip u">
          {first} = {u}
        </span>{' '}
        <span className="chip v">
          {second} = {v}
        </span>{' '}
        <span className="chip now">
          {factor} = {butterfly.twiddle}
        </span>
        {stage.kind === 'gentleman-sande' && ` as w = ${inverseOf(butterfly.twiddle, q)}`}
        {stage.kind === 'trinomial-merge' &&
          ` as w = ${mod((inverseOf(butterfly.twiddle, q) + 1) * ((q + 1) / 2), q)}`}
      </p>
      <div>
        {butterfly.outputs.map((output, i) => (
          <p key={i}>
            <Tex>{`${scaled(numbers[i] ?? '')} \\equiv \\mathbf{${mod(output, q)}} \\pmod{${q}}`}</Tex>
          </p>
        ))}
      </div>
    </>
  );
}

export const Arithmetic = ({ step, q }: { step: Step | undefined; q: number }): ReactNode => (
  <div className="arithmetic" role="status">
    {describe(step, q)}
  </div>
);
