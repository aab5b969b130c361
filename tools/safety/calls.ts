/** The recorded calls that the checks share: honest ones, and each way in which one can be refused. */
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { NOT_INVERTIBLE } from '../../packages/js/src/generated/status.ts';
import type { Family } from '../records/describe.ts';
import { ROOT, VECTORS, run } from '../project.ts';
import { fieldNamed } from '../replay/frames.ts';
import type { Sample } from '../replay/frames.ts';
import { decodeCalls } from '../replay/record.ts';
import type { Recorded } from '../replay/record.ts';
import { recordCalls } from '../replay/samples.ts';

/** One seed in 2^30.7 makes NTTRU try again, so this one comes from the conformance vectors. */
function nttruRetry(keygen: Sample): Sample {
  const [{ keygenCoins }] = JSON.parse(readFileSync(join(VECTORS, 'nttru.json'), 'utf8')).retry;
  const before = keygen.before.slice();
  before.set(Buffer.from(keygenCoins.slice(0, 64), 'hex'), fieldNamed(keygen, 'seed').offset);
  return { ...keygen, before, after: before, status: NOT_INVERTIBLE, honest: false };
}

const recorded = new Map<Family, Sample[]>();

export function allCallsOf(family: Family): Sample[] {
  const calls = recorded.get(family) ?? recordCalls(family, 2);
  if (!recorded.has(family) && family.name === 'nttru' && existsSync(VECTORS))
    calls.push(nttruRetry(calls.find(({ name }) => name.endsWith('_keygen')) as Sample));
  recorded.set(family, calls);
  return calls;
}

/** Larger rings run the same code, and take minutes under Valgrind or an emulator. */
const LARGEST_FRAME = 120_000;

export const callsOf = (family: Family): Sample[] =>
  allCallsOf(family).filter(({ before }) => before.length <= LARGEST_FRAME);

/** The calls on `native-scalar` of the schemes' tests whose names match, with the results that they accepted. */
export async function callsOfTests(pattern: string): Promise<Recorded[]> {
  const record = join(ROOT, `build/test-calls-${process.pid}`);
  const tests = ['test/schemes', 'test/tls/groups', '-t', `(?=.*native-scalar).*(${pattern})`];
  await run('npx', ['vitest', 'run', ...tests, '--no-file-parallelism'], { NTTKIT_RECORD: record });
  const calls = [...decodeCalls(readFileSync(record))];
  rmSync(record);
  return calls;
}

export function ownedBy({ operations }: Family, calls: Recorded[]): Recorded[] {
  const names = new Set(operations.map(({ name }) => name));
  return calls.filter(({ name }) => names.has(name));
}
