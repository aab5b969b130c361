import type { ReactNode } from 'react';
import { kindOf } from './heats.ts';
import type { Result } from './results.ts';

const duration = (micros: number): string =>
  micros < 999.5
    ? `${Number(micros.toPrecision(3))} µs`
    : `${Number((micros / 1000).toPrecision(3))} ms`;

const ratio = (x: number): string => `${x < 9.95 ? x.toFixed(1) : Math.round(x)}×`;

interface BarsProps {
  label: string;
  results: readonly Result[];
  nameOf(result: Result): string;
}

/** A bar's length is the speed, on a plain scale: twice as long is twice as fast. */
export function Bars({ label, results, nameOf }: BarsProps): ReactNode {
  const ranked = results.toSorted((a, b) => a.median - b.median);
  const best = ranked[0]?.median ?? 0;
  return (
    <table className="bars" aria-label={label}>
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            Longer is faster
          </th>
          <th scope="col">Time</th>
          <th scope="col">Ratio</th>
        </tr>
      </thead>
      <tbody>
        {ranked.map((result) => {
          const { contender, source, median, low, high, isEarlier } = result;
          return (
            <tr key={nameOf(result)} data-source={isEarlier ? 'earlier' : source}>
              <th scope="row">
                {nameOf(result)}
                {source === 'recorded' && '*'}
                {isEarlier && '†'}
              </th>
              <td className="lane">
                <i className={kindOf(contender)} style={{ width: `${(100 * best) / median}%` }} />
              </td>
              <td title={`Half of the rounds took ${duration(low)} to ${duration(high)}`}>
                {duration(median)}
              </td>
              <td>{ratio(median / best)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
