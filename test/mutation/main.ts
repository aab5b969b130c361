/**
 * Mutation testing: `npx tsx test/mutation/main.ts keys|runtime [--sample COUNT] [--only PATTERN]`.
 * It prints each mutant that no test notices, and then the scores. docs/development.md says more.
 */
import { fork } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { listFiles } from '../../tools/project.ts';
import { hash } from '../support/data.ts';
import { SOURCE, bundle } from './bundle.ts';
import { mutate } from './mutate.ts';

const SUBJECTS = {
  keys: {
    sources: /^(formats|adapters\/age)\//,
    tests: [
      'keys/input',
      'keys/vendors',
      'keys/formats',
      'keys/edges',
      'keys/encrypted',
      'age/age',
    ],
  },
  runtime: {
    sources: /^runtime\//,
    tests: [
      'runtime/arguments',
      'runtime/random',
      'boundary/generator',
      'boundary/residents',
      'runtime/model',
    ],
  },
};

const text = { type: 'string' };
const { values, positionals } = parseArgs({
  options: { sample: text, only: text },
  allowPositionals: true,
});
const subject = SUBJECTS[positionals[0]];
if (!subject) throw new Error(`Name one of ${Object.keys(SUBJECTS).join(', ')}.`);

const [mutants, mutated] = [[], new Map()];
for (const path of listFiles(SOURCE)) {
  const file = relative(SOURCE, path).replaceAll('\\', '/');
  if (subject.sources.test(file))
    mutated.set(path, mutate(readFileSync(path, 'utf8'), file, mutants));
}
const bundles = await Promise.all(
  subject.tests.map(async (name) => ({ name, ...(await bundle(`test/${name}.test.ts`, mutated)) })),
);

let worker;
/** Gives nothing if the worker died or hung. */
async function ask(request) {
  if (!worker) {
    worker = fork(join(import.meta.dirname, 'worker.ts'), { serialization: 'advanced' });
    if (!(await ask({ bundles }))) throw new Error('The worker did not start.');
  }
  const timer = setTimeout(() => worker.kill('SIGKILL'), 600_000);
  const answer = await new Promise((resolve) => {
    worker.once('message', resolve).once('exit', () => resolve((worker = undefined)));
    worker.send(request);
  });
  clearTimeout(timer);
  worker?.removeAllListeners('exit');
  if (answer?.error) throw answer.error;
  return answer;
}

const short = (code) => code.replace(/\s+/g, ' ').slice(0, 70);
const labelOf = ({ file, line, from, to }) => `${file}:${line}: ${short(from)} → ${short(to)}`;
/** By a hash of the change, so that an edit elsewhere leaves the sample as it was. */
const ranks = mutants.map(({ file, from, to }) =>
  hash('sha256', Buffer.from(file + from + to)).readUInt32BE(),
);
const chosen = [...mutants.keys()]
  .filter((id) => RegExp(values.only ?? '').test(labelOf(mutants[id])))
  .toSorted((a, b) => ranks[a] - ranks[b])
  .slice(0, Number(values.sample ?? Infinity));
if (chosen.length === 0) throw new Error('No mutant was chosen.');

// What has been judged by then is a sample too.
process.once('SIGINT', () => (chosen.length = 0));

const scores = {};
let count = 0;
for (const id of chosen) {
  const { file } = mutants[id];
  const verdict = (await ask({ id, source: file })) ?? 'killed';
  count++;
  if (verdict !== 'killed') console.log(`${count} ${verdict}: ${labelOf(mutants[id])}`);
  for (const row of ['all', file])
    (scores[row] ??= { killed: 0, survived: 0, 'not reached': 0 })[verdict]++;
}
console.log(`${count} of ${mutants.length} mutants:`);
console.table(scores);
worker?.kill();
