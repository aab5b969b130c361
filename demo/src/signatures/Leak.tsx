import * as Plot from '@observablehq/plot';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { at, largest, powersOfX, same } from '../numbers.ts';
import { MAX_SEED } from '../random.ts';
import { choice, integer, useFigure } from '../state/figure.ts';
import { Chart } from '../ui/Chart.tsx';
import { Choice, Reseed, Slider } from '../ui/controls.tsx';
import { Figure, Legend, Verdict } from '../ui/Figure.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Tex } from '../ui/Tex.tsx';
import { N, eavesdrop, keygen } from './model.ts';

const MOST = 4000;
const SIGNERS = { careless: 'Keeps every attempt', careful: 'Throws attempts away' };
const FIELDS = {
  signer: choice(SIGNERS, 'careless'),
  count: integer(MOST, 1, MOST),
  seed: integer(1, 1, MAX_SEED),
};

export function Leak(): ReactNode {
  const state = useFigure('leak', FIELDS);
  const { signer, count, seed } = state.values;
  const { s } = useMemo(() => keygen(seed), [seed]);
  const estimates = useMemo(() => eavesdrop(s, MOST, signer === 'careful'), [s, signer]);
  const estimate = at(estimates, count - 1);
  const guess = estimate.map((x) => Math.round(x) + 0);
  const isFound = same(guess, s);
  const heads = powersOfX(N);
  const reach = Math.max(4, Math.ceil(1.1 * largest(estimate)));
  const points = (values: number[]): [string, number][] => values.map((x, i) => [at(heads, i), x]);
  const options = (): Plot.PlotOptions => ({
    height: 260,
    marginTop: 28,
    x: { type: 'point', domain: heads, label: null },
    y: {
      label: 'Coefficient',
      domain: [-reach, reach],
      ticks: reach > 8 ? 5 : [-2, -1, 0, 1, 2],
      tickFormat: 'd',
      grid: true,
    },
    marks: [
      Plot.dot(points(s), { r: 10, stroke: 'var(--u)', strokeWidth: 2 }),
      Plot.dot(points(estimate), { r: 5, fill: 'var(--v)' }),
    ],
  });
  return (
    <Figure
      state={state}
      title="Watch it leak"
      prose={
        <>
          <p>
            Eve collects signatures. Each <Tex>c</Tex> tells her how <Tex>s</Tex> was rotated inside{' '}
            <Tex>z</Tex>, so she rotates <Tex>z</Tex> back, and takes the mean. The masks cancel,
            and <Tex>s</Tex> stays.
          </p>
          <p>
            Now let Alice throw attempts away. The mean goes to zero whatever her secret is. A wider
            mask alone would only make Eve wait longer.
          </p>
        </>
      }
      controls={
        <>
          <Choice
            label="Alice"
            options={SIGNERS}
            value={signer}
            onChange={(next) => state.set({ signer: next })}
          />
          <Slider
            label="Signatures"
            value={count}
            min={1}
            max={MOST}
            onChange={(next) => state.set({ count: next })}
          />
          <Reseed label="Another key" value={seed} onChange={(next) => state.set({ seed: next })} />
        </>
      }
    >
      <Legend
        items={[
          ['◯', 'u', 'The secret'],
          ['●', 'v', 'Eve’s mean'],
        ]}
      />
      <Chart
        label="The secret and Eve’s mean. The table below has the figures."
        options={options}
      />
      <Rows
        label="The secret and Eve’s guess"
        heads={heads}
        rows={[
          { name: 'Secret s', values: s, tone: 'u' },
          { name: 'Eve’s guess', values: guess, tone: 'v' },
        ]}
      />
      <Verdict good={!isFound}>
        {isFound
          ? 'Eve has the whole secret, and can sign as Alice.'
          : signer === 'careful'
            ? 'Eve does not have the secret, and more signatures will not help her.'
            : 'Eve does not have the secret yet.'}
      </Verdict>
    </Figure>
  );
}
