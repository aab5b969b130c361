import * as Plot from '@observablehq/plot';
import { traceReductions, traceTransform } from 'nttkit/lab';
import type { Stage } from 'nttkit/lab';
import { useMemo } from 'react';
import type { ReactNode } from 'react';
import { at, centre, range, scattered } from '../numbers.ts';
import { choice, useFigure } from '../state/figure.ts';
import { Chart } from '../ui/Chart.tsx';
import { Choice } from '../ui/controls.tsx';
import { Figure, Legend } from '../ui/Figure.tsx';
import { Rows } from '../ui/Rows.tsx';

const RINGS = {
  3329: { label: 'n = 256, q = 3329', n: 256, q: 3329 },
  7681: { label: 'n = 256, q = 7681', n: 256, q: 7681 },
  12289: { label: 'n = 1024, q = 12289', n: 1024, q: 12289 },
};
const FIELDS = { q: choice<'3329' | '7681' | '12289'>(RINGS, '12289') };

const STYLES = [
  { name: 'No reduction', colour: 'muted', symbol: 'triangle', sign: '▲' },
  { name: 'K-RED', colour: 'v', symbol: 'square', sign: '■' },
  { name: 'Barrett', colour: 'u', symbol: 'circle', sign: '●' },
] as const;
const TOP = 40;

/** The width of a signed integer that holds them all. */
const bitsFor = (values: readonly number[]): number =>
  1 + Math.log2(1 + Math.max(...values.map(Math.abs)));

/** Runs a trace's butterflies again, with another way to multiply and no reduction of the sums. */
function replay(
  layers: readonly Stage[],
  input: number[],
  multiply: (v: number, twiddle: number) => number,
): number[] {
  const values = [...input];
  const after = layers.map(({ butterflies }) => {
    for (const {
      from: [i, j],
      twiddle,
    } of butterflies) {
      const [u, product] = [at(values, i), multiply(at(values, j), twiddle)];
      [values[i], values[j]] = [u + product, u - product];
    }
    return bitsFor(values);
  });
  return [bitsFor(input), ...after];
}

function measure({ n, q }: { n: number; q: number }): { series: number[][]; extra: number } {
  const input = scattered(n, q).map((x) => centre(x, q));
  const { stages } = traceTransform({ n, q, algorithm: 'k-red', input });
  const layers = stages.filter(({ butterflies }) => butterflies.length > 0);
  // A value that has left its 16 bits goes into the product reduced, as a real kernel's would.
  const barrett = (v: number, w: number): number =>
    traceReductions({ q, a: Math.abs(v) < 2 ** 15 ? v : centre(v, q), b: centre(w, q) }).barrett
      .result;
  const series = [
    replay(layers, input, (v, w) => v * centre(w, q)),
    [at(stages, 0), ...layers].map(({ values }) => bitsFor(values)),
    replay(layers, input, barrett),
  ];
  // The stage in which K-RED reduces once more, or 0.
  return { series, extra: 1 + layers.findIndex(({ factor }) => factor !== 1) };
}

function fitOf(bits: readonly number[], lane: number): string {
  const most = Math.ceil(Math.max(...bits));
  return `${most} bits, which ${most <= lane ? 'fit' : 'do not fit'} in ${lane}`;
}

export function Growth(): ReactNode {
  const state = useFigure('growth', FIELDS);
  const ring = RINGS[state.values.q];
  const { series, extra } = useMemo(() => measure(ring), [ring]);
  const [plain = [], kRed = [], barrett = []] = series;
  const stages = range(at(series, 0).length);

  const options = (width: number): Plot.PlotOptions => ({
    height: 320,
    marginLeft: 34,
    marginTop: 28,
    marginBottom: 40,
    x: {
      label: 'Stage',
      ticks: width < 500 ? stages.filter((i) => i % 2 === 0) : stages,
      tickFormat: 'd',
      inset: 8,
    },
    y: {
      label: 'Bits in the largest value',
      domain: [8, TOP],
      ticks: [8, 16, 24, 32, 40],
      grid: true,
    },
    marks: [
      Plot.ruleY([16, 32], { strokeDasharray: '5 4' }),
      Plot.text([16, 32], {
        y: (y) => y,
        text: (y) => `${y}-bit limit`,
        frameAnchor: 'right',
        dy: 14,
      }),
      ...STYLES.flatMap(({ colour, symbol }, i) => {
        const points = at(series, i).map((bits, stage) => [stage, bits]);
        return [
          Plot.line(points, { stroke: `var(--${colour})`, strokeWidth: 2.5, clip: true }),
          Plot.dot(points, { fill: `var(--${colour})`, symbol, r: 4, clip: true }),
        ];
      }),
    ],
  });

  return (
    <Figure
      state={state}
      title="How long can you wait?"
      prose={
        <>
          <p>
            Left alone, values gain{' '}
            {Math.round((at(plain, -1) - at(plain, 0)) / (plain.length - 1))} bits a stage. Reduce
            only the products, by Barrett’s method, and the sums creep up to {fitOf(barrett, 16)}.
          </p>
          <p>
            K-RED is lazier, and reaches {fitOf(kRed, 32)}. It multiplies by the k of q = k·2ᵐ + 1,
            here {traceReductions({ q: ring.q, a: 0, b: 0 }).kRed.k}, so it suits a small k. This is
            one random input; the library places its reductions by the worst case.
            {extra > 0 &&
              ` That is why its line falls at stage ${extra}: there it reduces every value once more, before the worst case could overflow.`}
          </p>
        </>
      }
      controls={
        <Choice
          label="Ring"
          options={RINGS}
          value={state.values.q}
          onChange={(next) => state.set({ q: next })}
        />
      }
    >
      <Legend items={STYLES.map(({ sign, colour, name }) => [sign, colour, name])} />
      <Chart
        label="Bits in the largest value after each stage. The table below has the figures."
        options={options}
      />
      <p className="small">
        ▲ leaves the chart at stage {plain.findIndex((bits) => bits > TOP)}. The table goes on.
      </p>
      <Rows
        label="Bits needed after each stage"
        heads={stages.map(String)}
        rows={STYLES.map(({ name }, i) => ({ name, values: at(series, i).map(Math.ceil) }))}
      />
    </Figure>
  );
}
