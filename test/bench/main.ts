// npm run bench -- [part...] [--only regex] [--rounds n] [--json file] [--chart file]
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../../tools/project.ts';
import { measureBatches } from './batch.ts';
import { chart } from './chart.ts';
import { footprint } from './footprint.ts';
import { measureNative } from './native.ts';
import { measureApi, measureC } from './own.ts';
import { RATIOS } from './ratios.ts';
import { printSummary, printTable, summarise } from './report.ts';
import { measureRings } from './ring.ts';
import { RUNTIMES, installPeers, withoutJit } from './runtimes.ts';
import { measureWorkers } from './workers.ts';

const USUAL = [
  'api',
  'c',
  'batch',
  'workers',
  'ring',
  ...Object.keys(RUNTIMES),
  'jitless',
  'jobs',
  'footprint',
];
/** `native` needs Rust and takes a minute to build, so it runs only when it is named. */
const PARTS = [...USUAL, 'native'];

const { values: options, positionals } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    rounds: { type: 'string', default: '31' },
    chart: { type: 'string' },
    json: { type: 'string', default: join(ROOT, 'build/bench.json') },
  },
  allowPositionals: true,
});
const rounds = Number(options.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a positive integer');
if (positionals.some((part) => !PARTS.includes(part)))
  throw new Error(`the parts are ${PARTS.join(', ')}`);

const RUNTIME_NAMES = { node: 'Node', node26: 'Node', chromium: 'Chromium', firefox: 'Firefox' };
const races = {};

function report(part, title, samples) {
  console.log(`\n## ${title}`);
  const summary = summarise(samples, RATIOS[part]?.(Object.keys(samples)) ?? []);
  printSummary(summary);
  return { title, ...summary };
}

const MEASURES = {
  api: [`nttkit's API in Node ${process.version}`, measureApi],
  c: ["nttkit's C", measureC],
  batch: ['Batches of 64, for each element', measureBatches],
  workers: ['Worker threads', measureWorkers],
  jitless: [`\`js\` in Node ${process.version}, with --jitless`, withoutJit],
  native: [`nttkit's API in Node ${process.version}, beside native libraries`, measureNative],
};

async function runPart(part) {
  if (part in MEASURES) {
    const [title, measure] = MEASURES[part];
    const summary = report(part, title, await measure(rounds, options.only));
    if (part === 'native') races[`Node ${parseInt(process.versions.node)}, beside C`] = summary;
    return summary;
  }
  if (part === 'ring') {
    const tables = [];
    for (const [title, samples] of await measureRings(rounds, options.only))
      tables.push(report(part, title, samples));
    return tables;
  }
  await installPeers();
  if (part === 'jobs') {
    const tables = [];
    for (const name of ['node', 'node26', 'chromium']) {
      if (typeof RUNTIMES[name] === 'string') continue;
      const { version, samples } = await RUNTIMES[name]('jobs', rounds, options.only);
      tables.push(report(part, `Jobs in ${name} (${version})`, samples));
    }
    return tables;
  }
  if (part === 'footprint') {
    const figures = await footprint(rounds, options.only);
    printTable([
      ['Footprint', ''],
      ...Object.entries(figures).map(([label, value]) => [label, value.toFixed(1)]),
    ]);
    return figures;
  }
  if (typeof RUNTIMES[part] === 'string') {
    if (process.env.CI) throw new Error(`CI may not leave out ${part}`);
    console.log(`\nLeft out ${part}: it was not found. Set ${RUNTIMES[part]}.`);
    return undefined;
  }
  const { version, doubles, samples } = await RUNTIMES[part]('race', rounds, options.only);
  const curves = `simd128's curves on ${doubles ? 'doubles' : 'integers'}`;
  const summary = report(part, `Peers in ${part} (${version}), with ${curves}`, samples);
  races[`${RUNTIME_NAMES[part]} ${/\d+/.exec(version)}`] = summary;
  return summary;
}

const results = { machine: `${cpus()[0].model}, ${cpus().length} cores`, rounds };
console.log(`${results.machine}. Medians of ${rounds} rounds, ± half the interquartile range.`);
for (const part of positionals.length > 0 ? positionals : USUAL)
  results[part] = await runPart(part);
writeFileSync(options.json, `${JSON.stringify(results, null, 2)}\n`);
if (options.chart) writeFileSync(options.chart, chart(races));
console.log(`\nThe same as JSON: ${options.json}`);
