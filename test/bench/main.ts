// npm run bench -- [--only regex] [--rounds n] [--json file]
import { diffieHellman, generateKeyPairSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ROOT } from '../../scripts/project.ts';
import { backends } from '../support/probe.ts';
import { apiCases } from './api-cases.ts';
import { SUMS, cCases } from './c-cases.ts';
import { cycleCase, measure } from './harness.ts';
import { printSummary, summarise } from './report.ts';
import { TARGETS, X } from './targets.ts';

const { values: options } = parseArgs({
  options: {
    only: { type: 'string', default: '' },
    rounds: { type: 'string', default: '31' },
    json: { type: 'string', default: join(ROOT, 'build/bench.json') },
  },
});
const rounds = Number(options.rounds);
if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds takes a positive integer');

function x25519Case() {
  const [alice, bob] = [generateKeyPairSync('x25519'), generateKeyPairSync('x25519')];
  const keys = { privateKey: alice.privateKey, publicKey: bob.publicKey };
  const expected = diffieHellman({ privateKey: bob.privateKey, publicKey: alice.publicKey });
  return cycleCase(X, () => [diffieHellman(keys), expected]);
}

function addSums(samples) {
  for (const [row, parts] of Object.entries(SUMS)) {
    for (const backend of backends) {
      const columns = parts.map((part) => samples[`${part} @ ${backend}`]);
      if (columns.includes(undefined)) continue;
      samples[`${row} @ ${backend}`] = columns.reduce((a, b) => a.map((time, i) => time + b[i]));
    }
  }
  return samples;
}

const cases = [];
for (const backend of backends) cases.push(...(await apiCases(backend)), ...cCases(backend));
const chosen = cases.filter(({ id }) => new RegExp(options.only).test(id));

const machine = `${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`;
console.log(`${machine}. Medians of ${rounds} rounds, ± half the interquartile range.`);
const summary = summarise(addSums(await measure([x25519Case(), ...chosen], { rounds })), TARGETS);
printSummary(summary);
writeFileSync(options.json, `${JSON.stringify({ machine, rounds, ...summary }, null, 2)}\n`);
console.log(`\nThe same as JSON: ${options.json}`);
