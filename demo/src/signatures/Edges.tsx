import * as Plot from '@observablehq/plot';
import type { ReactNode } from 'react';
import { at, range, show, sum } from '../numbers.ts';
import { integer, useFigure } from '../state/figure.ts';
import { Chart } from '../ui/Chart.tsx';
import { Slider } from '../ui/controls.tsx';
import { Figure, Legend, Stats } from '../ui/Figure.tsx';
import { Tex } from '../ui/Tex.tsx';
import { BETA, BOUND, GAMMA1 } from './model.ts';

const FIELDS = { shift: integer(3, -BETA, BETA) };

const summary = (values: number[]): string =>
  `${show(at(values, 0))} to ${show(at(values, -1))}, mean ${show(sum(values) / values.length)}`;

export function Edges(): ReactNode {
  const state = useFigure('edges', FIELDS);
  const { shift } = state.values;
  const all = range(2 * GAMMA1).map((i) => i + 1 - GAMMA1 + shift);
  const kept = all.filter((z) => Math.abs(z) < BOUND);
  const box = { x1: (z: number) => z - 0.4, x2: (z: number) => z + 0.4, y1: 0, y2: 1 };
  const options = (): Plot.PlotOptions => ({
    height: 150,
    marginBottom: 40,
    x: {
      label: 'One coefficient of z',
      domain: [-GAMMA1 - BETA - 1, GAMMA1 + BETA + 1],
      ticks: [-BOUND, 0, BOUND],
    },
    y: { axis: null, domain: [0, 1.2] },
    marks: [
      Plot.rect(kept, { ...box, fill: 'var(--u)' }),
      Plot.rect(
        all.filter((z) => !kept.includes(z)),
        { ...box, stroke: 'var(--v)' },
      ),
      Plot.ruleX([0.5 - BOUND, BOUND - 0.5], { strokeDasharray: '5 4' }),
    ],
  });
  return (
    <Figure
      state={state}
      title="The secret is in the edges"
      prose={
        <>
          <p>
            Every mask is equally likely, so <Tex>z</Tex> is a flat block, moved along by{' '}
            <Tex>cs</Tex>. Its edges show how far.
          </p>
          <p>
            But it moves by at most β = {BETA}, and always covers the middle. The masks run from{' '}
            {show(1 - GAMMA1)} to γ = {GAMMA1}, so keep only a <Tex>z</Tex> whose size is below γ −
            β = {BOUND}. Those {kept.length} values are the same for every secret.
          </p>
        </>
      }
      controls={
        <Slider
          label="A coefficient of cs"
          value={shift}
          min={-BETA}
          max={BETA}
          onChange={(next) => state.set({ shift: next })}
        />
      }
    >
      <Legend
        items={[
          ['■', 'u', 'Kept'],
          ['□', 'v', 'Thrown away'],
        ]}
      />
      <Chart
        label="The values that z can take. The figures below give their range."
        options={options}
      />
      <Stats items={{ 'All values': summary(all), 'Those kept': summary(kept) }} />
    </Figure>
  );
}
