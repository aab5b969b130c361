import { traceTransform } from 'nttkit/lab';
import type { ReactNode } from 'react';
import { at, centred, powerOf, range, readPolynomial } from '../numbers.ts';
import { integer, text, useFigure } from '../state/figure.ts';
import { PolynomialField } from '../ui/controls.tsx';
import { Figure } from '../ui/Figure.tsx';
import { Player } from '../ui/Player.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Tex } from '../ui/Tex.tsx';

const [N, Q, R] = [16, 2047, 4];
const POLYNOMIALS = (2 * N) / R;
const STEPS = 8;
const FIELDS = { a: text(), step: integer(0, 0, STEPS) };
const REDUCED = `Reduced modulo ${Q}, to the range ±${Q >> 1}.`;
const HEADS = range(R).map((j) => powerOf('u', j));

export function Rotations(): ReactNode {
  const state = useFigure('rotations', FIELDS);
  const { step } = state.values;
  const a = readPolynomial(
    state.values.a,
    range(N).map((i) => i + 1),
  );
  const { stages } = traceTransform({ n: N, q: Q, algorithm: 'nussbaumer', input: a.coefficients });
  // A butterfly on two polynomials is R butterflies on their coefficients.
  const done = stages.flatMap(({ butterflies }) => butterflies).slice(0, R * step);
  const values = [...at(stages, 1).values];
  for (const { to, outputs } of done) [values[to[0]], values[to[1]]] = outputs;
  const latest = done.slice(-R);
  const [top, bottom] = latest[0]?.to.map((index) => index / R) ?? [];
  const root = powerOf('u', latest[0]?.rotation ?? 0);
  const signed = (list: number[]): number[] => centred(list, Q);

  return (
    <Figure
      state={state}
      title="Rotations in place of twiddles"
      prose={
        <>
          <p>
            Deal 16 coefficients into four short polynomials in <Tex>u = X^4</Tex>, and make a copy
            of each. As <Tex>u^4 = -1</Tex>, this <Tex>u</Tex> is a root of unity of order 8.
          </p>
          <p>
            The butterflies are now <Tex>{'x \\pm u^k y'}</Tex> on whole rows, and no number is ever
            multiplied. The price: twice the data, and at the end rows to multiply, not single
            values.
          </p>
        </>
      }
      controls={
        <PolynomialField
          label="Coefficients, constant term first"
          value={a}
          onChange={(typed) => state.set({ a: typed })}
        />
      }
    >
      <Player
        label="Butterfly"
        value={step}
        max={STEPS}
        pace={1400}
        onChange={(next) => state.set({ step: next })}
      />
      <div className="halves">
        <Rows
          label="The eight polynomials"
          caption={REDUCED}
          heads={HEADS}
          rows={range(POLYNOMIALS).map((i) => ({
            name: `Row ${i}`,
            values: signed(values.slice(R * i, R * (i + 1))),
            tone: i === top || i === bottom ? 'result' : '',
          }))}
        />
        {step === 0 ? (
          <p>
            Each of rows 0 to 3 holds every fourth coefficient, from its own number on. Rows 4 to 7
            are their copies. Step forward for the first butterfly.
          </p>
        ) : (
          <Rows
            label="The latest butterfly"
            caption={REDUCED}
            heads={HEADS}
            rows={[
              {
                name: `x, row ${top}`,
                values: signed(latest.map(({ inputs }) => inputs[0])),
                tone: 'u',
              },
              {
                name: `y, row ${bottom}`,
                values: signed(
                  latest.toSorted((x, y) => x.from[1] - y.from[1]).map(({ inputs }) => inputs[1]),
                ),
              },
              {
                name: `${root} · y`,
                values: signed(latest.map(({ inputs, twiddle }) => inputs[1] * twiddle)),
                toneOf: (j) => (latest[j]?.twiddle === 1 ? undefined : 'v'),
              },
              {
                name: `x + ${root} · y`,
                values: signed(latest.map(({ outputs }) => outputs[0])),
                tone: 'result',
              },
              {
                name: `x − ${root} · y`,
                values: signed(latest.map(({ outputs }) => outputs[1])),
                tone: 'result',
              },
            ]}
          />
        )}
      </div>
    </Figure>
  );
}
