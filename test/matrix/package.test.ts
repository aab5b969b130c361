import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { availableBackends } from 'nttkit/backends';
import { beforeAll, describe, expect, test } from 'vitest';
import { isNative } from '../../packages/js/src/runtime/names.ts';
import { ROOT, TSC } from '../../tools/project.ts';
import { isCheckout, tool } from '../support/environment.ts';
import { runModule } from '../support/node.ts';
import {
  ENTRIES,
  install,
  installApp,
  installTarball,
  newFolder,
  shell,
  tarball,
} from '../support/tarball.ts';

const scriptsIn = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'))).scripts;

const EXCHANGE_EVERYWHERE = `
  import { availableBackends, withBackend } from 'nttkit/backends';
  import { ln16 } from 'nttkit/newhope';
  const agreed = [];
  for (const backend of await availableBackends()) {
    const alice = ln16.offer();
    const bob = (await withBackend(ln16, backend)).accept(alice.message);
    if (Buffer.compare(alice.finish(bob.message), bob.sharedSecret) === 0) agreed.push(backend);
  }
  console.log(JSON.stringify(agreed));`;

describe('the packed tarball', () => {
  let cwd;
  beforeAll(async () => {
    cwd = await installTarball();
  });

  test('runs every backend, with no install script', async () => {
    expect(runModule(EXCHANGE_EVERYWHERE, { cwd })).toEqual(await availableBackends());
  });

  test.each(ENTRIES)('%s can be imported and required', async (entry) => {
    const source = `
      import { createRequire } from 'node:module';
      const required = createRequire(process.cwd() + '/')('${entry}');
      console.log(JSON.stringify([required, await import('${entry}')].map(Object.keys)));`;
    const names = Object.keys(await import(entry));
    // Only this entry imports other packages.
    const project = entry === 'nttkit/age' ? await installApp() : cwd;
    expect(runModule(source, { cwd: project })).toEqual([names, names]);
  });

  test('installs with no warning', async () => {
    const project = newFolder();
    writeFileSync(join(project, 'package.json'), '{}');
    const printed = shell(`npm install --no-audit --no-fund "${await tarball()}" 2>&1`, project);
    expect(printed.trim()).toMatch(/^added 1 package in \S+$/);
  });

  test('is under 9 MB', async () => expect(statSync(await tarball()).size).toBeLessThan(9e6));

  test('installs no other package', () => {
    expect(readdirSync(join(cwd, 'node_modules')).filter((name) => name[0] !== '.')).toEqual([
      'nttkit',
    ]);
  });

  test.skipIf(!tool('publint'))('passes publint', async () => {
    expect(shell(`"${tool('publint')}" run --strict "${await tarball()}"`, ROOT)).toContain(
      'All good',
    );
  });

  test.skipIf(!tool('attw'))('has types that resolve in every mode', async () => {
    expect(shell(`"${tool('attw')}" --no-definitely-typed "${await tarball()}"`, ROOT)).toContain(
      'No problems found',
    );
  });
});

test("the scripts need no POSIX shell: they are plain words, joined by && as cmd's are", () => {
  for (const script of Object.values(scriptsIn(ROOT)))
    for (const command of script.split(' && '))
      expect(command).toMatch(/^(node|npm|tsx|tsc|vitest|oxlint|prettier)( [\w./:!@-]+)*$/);
});

describe('the snippets', () => {
  const snippetsOf = (page) =>
    Array.from(
      readFileSync(join(ROOT, page), 'utf8').matchAll(/```js\n(.*?)```/gs),
      ([, code]) => code,
    );
  const pages = ['README.md', ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`)];

  let cwd;
  beforeAll(async () => {
    cwd = await installApp();
  });

  test.each(pages.filter((page) => page.endsWith('.md') && snippetsOf(page).length > 0))(
    'in %s pass strict TypeScript, and run',
    (page) => {
      const names = snippetsOf(page).map((code, i) => {
        writeFileSync(join(cwd, `snippet${i}.ts`), code);
        return `snippet${i}`;
      });
      const types = `--types node --typeRoots "${join(ROOT, 'node_modules/@types')}"`;
      const sources = names.map((name) => `${name}.ts`).join(' ');
      const node = `"${process.execPath}"`;
      expect(shell(`${node} "${TSC}" --strict --module nodenext ${types} ${sources}`, cwd)).toBe(
        '',
      );
      for (const name of names) shell(`${node} ${name}.js`, cwd);
    },
  );
});

test.skipIf(!isCheckout)(
  'installing the last commit from git builds the package',
  { timeout: 900_000 },
  async () => {
    // Compiling the addon takes minutes, and is the same step as in any build.
    const isLong = process.env.NTTKIT_LONG;
    const cwd = install(`"git+${pathToFileURL(ROOT)}"`, isLong ? {} : { CC: 'absent' });
    expect(runModule(EXCHANGE_EVERYWHERE, { cwd })).toEqual(
      (await availableBackends()).filter((name) => isLong || !isNative(name)),
    );
  },
);
