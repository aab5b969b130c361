/** `npm run test:safety`. SECURITY.md describes the checks. */
import { bounds, exhaustive } from './bounds.ts';
import { runChecks } from './checks.ts';
import { fuzz } from './fuzz.ts';
import { javascript } from './javascript.ts';
import { load } from './load.ts';
import { divisions, memcheck, traces } from './native/constant-time.ts';
import { msan } from './native/msan.ts';
import { proofs } from './proofs.ts';
import { timing } from './timing.ts';
import { wasm } from './wasm.ts';

await runChecks(
  { divisions, traces, memcheck, wasm, javascript, bounds, exhaustive, proofs, fuzz },
  { msan, timing, load },
  ['Equal traces', 'Memcheck', 'Division scan', 'Fuzzed inputs'],
);
