/** Rewrites the native figures that a static site shows. Run it on a quiet machine. */
import { writeFileSync } from 'node:fs';
import { HEATS } from '../src/race/heats.ts';
import { timeNative } from './native.ts';

const { machine, timings } = await timeNative(HEATS);
const rows = timings.map((timing) => `    ${JSON.stringify(timing)}`).join(',\n');
const text = `{\n  "machine": ${JSON.stringify(machine)},\n  "timings": [\n${rows}\n  ]\n}\n`;
writeFileSync(new URL('../src/race/recorded.json', import.meta.url), text);
console.log(`Recorded ${timings.length} timings on ${machine}.`);
