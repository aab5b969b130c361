/** The sums of one step, with its own numbers put in. */
import type { StageKind } from 'nttkit/lab';
import type { ReactNode } from 'react';
import { mod } from '../numbers.ts';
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
  const numbers = formula(`${u}`, `${v}`, `${butterfly.twiddle}`);
  return (
    <>
      <p>
        <span className="chip u">u = {u}</span> <span className="chip v">v = {v}</span>{' '}
        <span className="chip now">w = {butterfly.twiddle}</span>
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
