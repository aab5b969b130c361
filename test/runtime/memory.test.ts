// V8 reserves gigabytes of addresses for each wasm memory, which a limit on addresses forbids.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/project.ts';

const source = `
  const { ml_kem768 } = await import('nttkit');
  const { availableBackends } = await import('nttkit/backends');
  let outcome;
  try { outcome = ml_kem768.backend; } catch (error) { outcome = error.code; }
  console.log(JSON.stringify([outcome, await availableBackends()]));`;

test.runIf(process.platform === 'linux')(
  'wasm with no memory is an error, and is not listed',
  () => {
    const script = 'ulimit -v 4000000 && exec "$0" --no-addons --input-type=module -e "$1"';
    const options = { cwd: ROOT, env: { ...process.env, NTTKIT_BACKEND: '' } };
    const [outcome, backends] = JSON.parse(
      execFileSync('sh', ['-c', script, process.execPath, source], options),
    );
    // Later versions of Node do without the reservation when they must.
    expect([outcome, backends[0]]).toBeOneOf([
      ['OUT_OF_MEMORY', 'js'],
      ['simd128', 'simd128'],
    ]);
  },
);
