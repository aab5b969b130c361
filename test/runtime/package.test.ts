import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { availableBackends } from 'nttkit/backends';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ROOT, TSC } from '../../scripts/project.ts';
import { isCheckout } from '../support/environment.ts';
import { runModule } from '../support/node.ts';

const scratch = mkdtempSync(join(tmpdir(), 'nttkit-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const entries = Object.keys(manifest.exports)
  .filter((entry) => entry !== './package.json')
  .map((entry) => `nttkit${entry.slice(1)}`);

// What `npm test` hands down would point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(local_)?prefix|package_)/.test(name),
  ),
);
const shell = (command, cwd) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function install(name, source) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  shell(`npm install --no-audit --no-fund --prefer-offline ${source}`, project);
  return project;
}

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
  beforeAll(() => {
    const name = shell(`npm pack --silent --pack-destination "${scratch}"`, ROOT).trim();
    cwd = install('tarball', `--ignore-scripts "${join(scratch, name)}"`);
  });

  test('runs every backend, with no install script', async () => {
    expect(runModule(EXCHANGE_EVERYWHERE, { cwd })).toEqual(await availableBackends());
  });

  test.each(entries)('%s can be imported and required', async (entry) => {
    const source = `
      import { createRequire } from 'node:module';
      const required = createRequire(process.cwd() + '/')('${entry}');
      console.log(JSON.stringify([required, await import('${entry}')].map(Object.keys)));`;
    const names = Object.keys(await import(entry));
    expect(runModule(source, { cwd })).toEqual([names, names]);
  });

  test.each(['README.md', 'docs/api.md', 'docs/rings.md'])(
    'the examples in %s pass strict TypeScript, and run',
    (page) => {
      const text = readFileSync(join(ROOT, page), 'utf8');
      const examples = [...text.matchAll(/```js\n(.*?)```/gs)].map((match) => match[1]);
      expect(examples).not.toEqual([]);
      for (const [i, example] of examples.entries()) {
        writeFileSync(join(cwd, `example${i}.ts`), example);
        shell(`"${process.execPath}" "${TSC}" --strict --module nodenext example${i}.ts`, cwd);
        shell(`"${process.execPath}" example${i}.js`, cwd);
      }
    },
  );
});

test.skipIf(!isCheckout)(
  'installing the last commit from git builds the package',
  { timeout: 900_000 },
  async () => {
    const cwd = install('git', `"git+${pathToFileURL(ROOT)}"`);
    expect(runModule(EXCHANGE_EVERYWHERE, { cwd })).toEqual(await availableBackends());
  },
);
