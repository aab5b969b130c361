// The tarball on Node for Windows, under Wine.
import { spawnSync } from 'node:child_process';
import { closeSync, copyFileSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { availableBackends } from 'nttkit/backends';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { isNative } from '../../packages/js/src/runtime/names.ts';
import { compileFor, linkFor } from '../../tools/build/port.ts';
import { PORTS } from '../../tools/build/targets.ts';
import { FAMILIES } from '../../tools/records/families.ts';
import { CORE, ROOT } from '../../tools/project.ts';
import { oneOfEachKind, recordCalls } from '../../tools/replay/samples.ts';
import { hasPorts, hasVectors, windowsNode, wine } from '../support/environment.ts';
import { newFolder, userEnv } from '../support/tarball.ts';
import { expectResponse, installChallenge } from './challenge.ts';
import { expectVectors } from './vectors.ts';

const all = await availableBackends();
const native = all.filter(isNative);
const base64 = (bytes) => Buffer.from(bytes).toString('base64');

describe.runIf(hasPorts && wine && windowsNode)('Node for Windows', { timeout: 600_000 }, () => {
  let project, env;
  const write = (name, text) => writeFileSync(join(project, name), text);

  /** Under Wine, Node cannot write to a pipe. */
  function underWine(...args) {
    const [out, errors] = ['out', 'errors'].map((name) => join(project, name));
    const files = [out, errors].map((name) => openSync(name, 'w'));
    const { status } = spawnSync(wine, args, { cwd: project, env, stdio: ['ignore', ...files] });
    for (const file of files) closeSync(file);
    expect(status, readFileSync(errors, 'utf8')).toBe(0);
    return readFileSync(out, 'utf8');
  }

  function runScript(source, input) {
    write('input.json', JSON.stringify(input));
    write(
      'script.js',
      `import { createRequire } from 'node:module';
       const require = createRequire(import.meta.url);
       const input = require('./input.json');
       ${source}`,
    );
    return JSON.parse(underWine('app.exe', 'script.js'));
  }

  beforeAll(async () => {
    project = await installChallenge();
    // The addon must not depend on the program's name, which in Electron and Bun is another.
    copyFileSync(windowsNode, join(project, 'app.exe'));
    const quiet = { WINEDEBUG: '-all', WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=' };
    env = { ...userEnv(), ...quiet, WINEPREFIX: newFolder() };
    underWine('winecfg', '-v', 'win10');
  });
  // Each prefix has a server of its own, which ends a few seconds after its last program.
  afterAll(() => void spawnSync(join(dirname(wine), 'wineserver'), ['--wait'], { env }));

  test('runs every scheme on the addon', () =>
    expectResponse(JSON.parse(underWine('app.exe', 'import.js')), all));

  test.skipIf(!hasVectors)('passes the published vectors, and leaves its memory wiped', () =>
    expectVectors(native, (cases) => {
      const source = `
        import { runVectors } from './vectors.js';
        const [{ dlopen }, buffers] = [process, []];
        process.dlopen = (module, file) => {
          dlopen(module, file);
          const { bind } = module.exports;
          module.exports = { ...module.exports, bind: (...args) => (buffers.push(args[2]), bind(...args)) };
        };
        const outcomes = await runVectors(input, ${JSON.stringify(native)});
        const dirty = buffers.map((buffer) => new Uint8Array(buffer).some(Boolean));
        console.log(JSON.stringify({ outcomes, dirty: [...new Set(dirty)] }));`;
      const { outcomes, dirty } = runScript(source, cases);
      expect(dirty).toEqual([false]);
      return outcomes;
    }),
  );

  test('gives the bytes of wasm for every operation, and leaves nothing on the stack', async () => {
    const port = PORTS.find(({ platform }) => platform === 'win32-x64');
    const sources = [join(ROOT, 'test/matrix/windows/stack-spy.c'), join(CORE, 'addon/windows.c')];
    await linkFor(port, await compileFor(port, sources, project), join(project, 'spy.node'));
    const samples = FAMILIES.flatMap((family) =>
      oneOfEachKind(recordCalls(family)).map(({ name, status, secrets, before, after }) => {
        return {
          family: family.name,
          name,
          status,
          secrets,
          before: base64(before),
          after: base64(after),
        };
      }),
    );
    const source = `
      const addon = require('./node_modules/nttkit/prebuilds/win32-x64/nttkit.node');
      console.log(JSON.stringify(require('./residue.cjs')(addon, require('./spy.node'), input)));`;
    const { deepestWipe, ...report } = runScript(source, samples);
    expect(report).toEqual({
      calls: samples.length * native.length,
      faults: [],
      control: ['dirt', 'a secret'],
    });
    const stacks = FAMILIES.flatMap(({ operations }) => operations.map(({ stack }) => stack));
    expect(deepestWipe).toBeGreaterThanOrEqual(Math.max(...stacks));
  });
});
