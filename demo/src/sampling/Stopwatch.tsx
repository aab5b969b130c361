import * as Plot from '@observablehq/plot';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { at, largest, sum } from '../numbers.ts';
import { MAX_SEED } from '../random.ts';
import { choice, integer, useFigure } from '../state/figure.ts';
import { Chart } from '../ui/Chart.tsx';
import { Choice, Reseed } from '../ui/controls.tsx';
import { Figure, Legend, Stats } from '../ui/Figure.tsx';
import { K, SAMPLES, TABLES, binomialSamples, gaussianSamples, shares } from './samplers.ts';

const TIMES = {
  any: { label: 'Nothing', fits: () => true },
  fast: { label: 'A fast sample', fits: (depth: number) => depth <= TABLES[0] },
  slow: { label: 'A slow sample', fits: (depth: number) => depth > TABLES[0] },
};
const FIELDS = { seen: choice(TIMES, 'slow'), seed: integer(1, 1, MAX_SEED) };

interface SpreadProps {
  name: string;
  all: number[];
  seen: number[];
  /** The largest share on the axis. */
  top: number;
  /** The largest size. */
  reach: number;
}

function Spread({ name, all, seen, top, reach }: SpreadProps): ReactNode {
  const bars = (values: number[], style: Plot.RectYOptions): Plot.Markish =>
    Plot.rectY(shares(values), {
      x1: ([x]) => x - 0.5,
      x2: ([x]) => x + 0.5,
      y: ([, share]) => share,
      ...style,
    });
  const options = (): Plot.PlotOptions => ({
    height: 190,
    marginTop: 26,
    marginBottom: 38,
    x: { label: 'Size', domain: [-0.5, reach + 0.5], ticks: 5 },
    y: { label: 'Share', domain: [0, top], tickFormat: '.0%', ticks: 3 },
    marks: [
      bars(seen, { fill: 'var(--u)' }),
      bars(all, { fill: 'none', stroke: 'currentColor', strokeWidth: 0.7 }),
    ],
  });
  const large = seen.filter((x) => x >= 10).length;
  return (
    <div data-sampler={name}>
      <h3>{name}</h3>
      <Chart label={`The sizes of ${name} that fit what the stopwatch saw`} options={options} />
      <Stats
        items={{
          Samples: seen.length,
          'Mean size': (sum(seen) / seen.length).toFixed(1),
          'Size 10 or more': `${Math.round((100 * large) / seen.length)}%`,
        }}
      />
    </div>
  );
}

export function Stopwatch(): ReactNode {
  const state = useFigure('stopwatch', FIELDS);
  const { seen, seed } = state.values;
  const gaussian = useMemo(() => gaussianSamples(seed), [seed]);
  const binomial = useMemo(() => binomialSamples(seed, K).map(Math.abs), [seed]);
  // The walk finds a size. The sign is a coin of its own, and takes the same time either way.
  const sizes = gaussian.map(({ value }) => Math.abs(value));
  const fitting = sizes.filter((_, i) => TIMES[seen].fits(at(gaussian, i).depth));
  const axes = {
    top: Math.max(...[fitting, sizes, binomial].flatMap(shares).map(([, share]) => share)),
    reach: largest([...sizes, ...binomial]),
  };
  return (
    <Figure
      state={state}
      title="What a stopwatch learns"
      prose={
        <>
          <p>
            Here are {SAMPLES} samples of each kind. With k = {K}, the two bells are nearly the
            same. Now suppose that an observer can time a sample, but cannot see it.
          </p>
          <p>
            Roy et al. look up the first {TABLES[0]} levels of the tree in one cycle, and go on only
            if that finds no leaf. Every size has a few deep leaves, but rare ones have no others.
            So the slow samples are spread almost flat, and far more of them are large. The binomial
            sampler has one speed, and its time tells nothing. That is why NewHope and ML-KEM use
            it.
          </p>
        </>
      }
      controls={
        <>
          <Choice
            label="The observer saw"
            options={TIMES}
            value={seen}
            onChange={(next) => state.set({ seen: next })}
          />
          <Reseed
            label="Other samples"
            value={seed}
            onChange={(next) => state.set({ seed: next })}
          />
        </>
      }
    >
      <Legend
        items={[
          ['□', 'text', 'All samples'],
          ['■', 'u', 'Those that fit what the observer saw'],
        ]}
      />
      <Spread name="Knuth-Yao" all={sizes} seen={fitting} {...axes} />
      <Spread name={`Binomial, ψ${K}`} all={binomial} seen={binomial} {...axes} />
    </Figure>
  );
}
