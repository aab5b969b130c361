// Medians, ratios and their tables.
import { quantile } from '../../packages/timing/harness.ts';

/** The spread is half the interquartile range, as a fraction of the median. */
function summary(samples) {
  const median = quantile(samples, 0.5);
  return { median, spread: (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / median };
}

export function summarise(samples, targets) {
  const ratios = targets
    .filter(({ numerator, denominator }) => samples[numerator] && samples[denominator])
    .map(({ label, numerator, denominator, atMost, atLeast }) => {
      const ratio = summary(samples[numerator].map((time, i) => time / samples[denominator][i]));
      const met = !(ratio.median < atLeast || ratio.median > atMost);
      return { label, ...ratio, atMost, atLeast, met };
    });
  const microseconds = Object.entries(samples).map(([id, times]) => [id, summary(times)]);
  return { microseconds: Object.fromEntries(microseconds), ratios };
}

const figure = ({ median, spread }) =>
  `${median < 1000 ? median.toPrecision(3) : Math.round(median)} ±${Math.round(100 * spread)}%`;

function verdict({ atMost, atLeast, met }) {
  if (atMost === undefined && atLeast === undefined) return ['', ''];
  return [atMost === undefined ? `≥ ${atLeast}` : `≤ ${atMost}`, met ? 'met' : 'MISSED'];
}

export function printTable(rows) {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const line = (row) =>
    `| ${row.map((cell, i) => (i ? cell.padStart(widths[i]) : cell.padEnd(widths[i]))).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n${[rows[0], rule, ...rows.slice(1)].map(line).join('\n')}`);
}

/** An id is "row @ column". Cases without a column make a table of their own. */
export function printSummary({ microseconds, ratios }) {
  const rows = new Map();
  for (const [id, time] of Object.entries(microseconds)) {
    const [row, column = 'time'] = id.split(' @ ');
    rows.set(row, { ...rows.get(row), [column]: figure(time) });
  }
  for (const alone of [true, false]) {
    const chosen = [...rows].filter(([, cells]) => 'time' in cells === alone);
    const columns = [...new Set(chosen.flatMap(([, cells]) => Object.keys(cells)))];
    const lines = chosen.map(([row, cells]) => [
      row,
      ...columns.map((column) => cells[column] ?? ''),
    ]);
    if (lines.length > 0) printTable([['µs', ...columns], ...lines]);
  }
  if (ratios.length === 0) return;
  printTable([
    ['Ratio', 'measured', 'target', ''],
    ...ratios.map((ratio) => [ratio.label, figure(ratio), ...verdict(ratio)]),
  ]);
}
