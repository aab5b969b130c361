// The manual's chart: one ML-KEM-768 cycle by each contender, in each runtime that was measured.
import { BACKENDS } from '../../packages/js/src/runtime/names.ts';
import { NATIVE_PEER } from './ratios.ts';

const [WIDTH, LABELS, BARS, LINE] = [720, 190, 470, 20];
const WORK = 'ml_kem768 cycle';

/** A bar longer than this many of the shortest is cut, so that the others stay readable. */
const LONGEST = 20;

export function chart(runtimes) {
  const groups = Object.entries(runtimes).map(([runtime, { microseconds }]) => [
    runtime,
    Object.entries(microseconds)
      .map(([id, { median }]) => [id.split(' @ '), median])
      .filter(([halves]) => halves.includes(WORK) && !halves.includes('js'))
      .map(([halves, median]) => [halves.find((half) => half !== WORK), median])
      .map(([who, median]) => [who === NATIVE_PEER ? 'AWS-LC, with no JavaScript' : who, median])
      .toSorted((a, b) => a[1] - b[1]),
  ]);
  const limit = LONGEST * Math.min(...groups.map(([, [[, fastest]]]) => fastest));
  const marks = [];
  let y = 28;
  const text = (x, content, style = '') =>
    marks.push(`<text x="${x}" y="${y}" ${style}>${content}</text>`);
  text(
    12,
    'ML-KEM-768: microseconds for keygen, encapsulate and decapsulate',
    'font-size="15" font-weight="bold"',
  );
  for (const [runtime, bars] of groups) {
    y += 1.6 * LINE;
    text(12, runtime, 'font-weight="bold"');
    for (const [who, time] of bars) {
      y += LINE;
      const ours = BACKENDS.includes(who);
      const length = Math.round((BARS * Math.min(time, limit)) / limit);
      text(LABELS - 8, ours ? `nttkit, ${who}` : who, 'text-anchor="end"');
      const tip = time > limit ? 'l8 7l-8 7' : 'v14';
      marks.push(
        `<path d="M${LABELS} ${y - 12}h${length}${tip}h${-length}z" fill="${ours ? '#0072b2' : '#b0b6bd'}"/>`,
      );
      text(LABELS + length + (time > limit ? 12 : 6), Math.round(time));
    }
  }
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + LINE}" width="${WIDTH}" font-family="sans-serif" font-size="13" fill="#1c2128">
<rect width="100%" height="100%" fill="#fff"/>
${marks.join('\n')}
</svg>
`;
}
