// The packed tarball in CommonJS projects: under Jest, from TypeScript 5, and beside an import.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ml_kem768 } from 'nttkit';
import { availableBackends } from 'nttkit/backends';
import { exportKey, thumbprint } from 'nttkit/keys';
import { beforeAll, describe, expect, test } from 'vitest';
import { node26, tool } from '../support/environment.ts';
import { ENTRIES, installApp, shell } from '../support/tarball.ts';
import { esbuild, webpack } from './bundlers.ts';

const node = `"${process.execPath}"`;
const backends = await availableBackends();

let project;
const write = (name, text) => writeFileSync(join(project, name), text);

beforeAll(async () => {
  project = await installApp('test/matrix/jest');
  write('package.json', '{}');
});

test.skipIf(!tool('jest'))('Jest needs no configuration, with or without jsdom', async () => {
  const key = { algorithm: 'ML-KEM-768', ...ml_kem768.keygen(new Uint8Array(64)) };
  const exports = {};
  for (const entry of ENTRIES) exports[entry] = Object.keys(await import(entry)).toSorted();
  const expected = {
    exports,
    backends,
    publicKey: [...key.publicKey],
    encrypted: await exportKey(key, { part: 'private', format: 'pem', passphrase: 'größer' }),
    thumbprint: await thumbprint(key),
  };
  write('expected.json', JSON.stringify(expected));

  shell(`"${tool('jest')}" --runInBand --cacheDirectory cache --json --outputFile out`, project);
  expect(JSON.parse(readFileSync(join(project, 'out'), 'utf8'))).toMatchObject({
    numPassedTestSuites: 2,
    numPassedTests: 2 * (ENTRIES.length + backends.length + 4) + 1,
  });
});

test.skipIf(!tool('tsc'))('TypeScript 5 compiles it as node16, with real types', () => {
  const lines = [
    ...ENTRIES.map((entry, i) => `import * as entry${i} from '${entry}'; void entry${i};`),
    "import { ml_kem768 } from 'nttkit';",
    'const { publicKey }: { publicKey: Uint8Array } = ml_kem768.keygen();',
    "import { exportKey } from 'nttkit/keys';",
    "const options = { part: 'public', format: 'pem' } as const;",
    "() => exportKey({ algorithm: 'ML-KEM-768', ...ml_kem768.keygen() }, options);",
    '// @ts-expect-error',
    "() => ml_kem768.encapsulate('text');",
    'console.log(typeof require, publicKey.length);',
    'declare const require: unknown;',
  ];
  write('typed.ts', lines.join('\n'));
  expect(shell(`"${tool('tsc')}" --strict --module node16 typed.ts`, project)).toBe('');
  expect(shell(`${node} typed.js`, project)).toBe('function 1184\n');
});

test("where Node's require() loads no ES modules, it gets the copy", () => {
  write('copy.js', "console.log(require('nttkit').ml_kem768.backend);");
  const flag = '--no-experimental-require-module';
  expect(shell(`${node} ${flag} copy.js`, project).trim()).toBe(backends[0]);
  const portable = `${node} ${flag} --jitless --no-addons copy.js`;
  expect(shell(portable, project).trim()).toBe('js');
});

describe('import and require share one NttkitError and one set of backends', () => {
  beforeAll(() => {
    write('required.cjs', "module.exports = require('nttkit');");
    write(
      'both.mjs',
      `import { NttkitError } from 'nttkit';
       import { withBackend } from 'nttkit/backends';
       import required from './required.cjs';
       withBackend(required.ml_kem768, 'simd128').then(({ backend }) =>
         console.log(required.NttkitError === NttkitError ? backend : 'two classes'));`,
    );
  });
  const expectOne = (command, cwd) => expect(shell(command, cwd).trim()).toBe('simd128');

  test.each(
    [
      ['this Node', process.execPath, ''],
      ['Node 26', node26, ''],
      ['Bun', tool('bun'), '--no-install'],
      ['Deno', tool('deno'), 'run --no-prompt --allow-read=.'],
    ].filter(([, program]) => program),
  )('in %s', (_, program, flags) => expectOne(`"${program}" ${flags} both.mjs`, project));

  // With conditions of its own, esbuild no longer asks for `module`.
  test.each([{}, { conditions: [] }])('from esbuild, with %o', async (options) => {
    const outExtension = { '.js': '.mjs' };
    const folder = await esbuild(project, ['both.mjs'], { ...options, outExtension });
    expectOne(`${node} both.mjs`, folder);
  });

  test.skipIf(!tool('webpack'))('from webpack', async () => {
    const folder = await webpack(project, 'both.mjs', { target: 'node', mode: 'none' });
    expectOne(`${node} both.js`, folder);
  });
});
