import * as Plot from '@observablehq/plot';
import type { ReactNode } from 'react';
import { Chart } from '../ui/Chart.tsx';
import type { Result } from './useRace.ts';

const isPeer = ({ contender }: Result): boolean =>
  contender === 'noble' || contender === 'WebCrypto';

const nameOf = ({ contender, source }: Result): string =>
  source === 'recorded' ? `${contender}*` : contender;

const duration = (micros: number): string =>
  micros < 999.5
    ? `${Number(micros.toPrecision(3))} µs`
    : `${Number((micros / 1000).toPrecision(3))} ms`;

/** `domain` is shared, so that heats can be compared by eye. */
export function Heat({
  name,
  results,
  domain,
}: {
  name: string;
  results: Result[];
  domain: [number, number];
}): ReactNode {
  const ranked = results.toSorted((a, b) => a.median - b.median);
  const colour = (result: Result): string =>
    isPeer(result) ? 'var(--muted)' : result.source === 'browser' ? 'var(--u)' : 'var(--v)';
  const bars = { y: nameOf, x1: domain[0], x2: 'median' };
  const options = (): Plot.PlotOptions => ({
    height: 28 + 24 * ranked.length,
    marginLeft: 104,
    marginRight: 66,
    marginTop: 0,
    marginBottom: 28,
    x: {
      type: 'log',
      domain,
      label: null,
      ticks: [1, 100, 1e4].filter((x) => x >= domain[0] && x <= domain[1]),
      tickFormat: duration,
      grid: true,
    },
    y: { domain: ranked.map(nameOf), label: null, tickSize: 0, padding: 0.25 },
    marks: [
      Plot.barX(ranked, {
        ...bars,
        fill: colour,
        stroke: colour,
        fillOpacity: ({ source }) => (source === 'recorded' ? 0.15 : 1),
      }),
      Plot.ruleY(ranked, { y: nameOf, x1: 'low', x2: 'high', strokeWidth: 1.2, marker: 'tick' }),
      Plot.text(ranked, {
        y: nameOf,
        x: 'high',
        text: ({ median }) => duration(median),
        textAnchor: 'start',
        dx: 7,
      }),
    ],
    opacity: { type: 'identity' },
  });
  return (
    <div className="heat" data-heat={name}>
      <h3>{name}</h3>
      <Chart
        label={ranked.map((result) => `${nameOf(result)} ${duration(result.median)}`).join(', ')}
        options={options}
      />
    </div>
  );
}
