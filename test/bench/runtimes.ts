// Runs race.ts or jobs.ts in each runtime that the machine has.
import { execSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, hashFiles, unlessCurrent } from '../../tools/project.ts';
import { bundle, openPage } from '../support/browser.ts';
import { chromium, firefox, node26 } from '../support/environment.ts';
import { runModule } from '../support/node.ts';

const PEERS = join(ROOT, 'test/bench/peers');

export function installPeers() {
  return unlessCurrent(
    'peers',
    hashFiles([join(PEERS, 'package-lock.json')]),
    join(PEERS, 'node_modules'),
    async () => {
      execSync(
        `npm ci --prefix "${PEERS}" --ignore-scripts --no-audit --no-fund --loglevel error`,
        { stdio: [0, 2, 2] },
      );
    },
  );
}

const inNode = (node) => (file, rounds, only) =>
  runModule(
    `import { race } from './test/bench/${file}.ts';
     import { usesDoubles } from './test/bench/race.ts';
     const samples = await race(${rounds}, ${JSON.stringify(only)});
     console.log(JSON.stringify({ version: process.version, doubles: usesDoubles(), samples }));`,
    { node, flags: ['--no-warnings', '--import', 'tsx'] },
  );

const inBrowser = (path, browser) => async (file, rounds, only) => {
  const script = await bundle(
    `export { race } from './test/bench/${file}.ts'; export { usesDoubles } from './test/bench/race.ts'`,
    {
      logLevel: 'error',
    },
  );
  // liboqs-js loads its wasm from a path of its own, at run time.
  const scripts = Object.fromEntries(
    ['/dist/ml-kem-768.min.js', '/dist/ml-dsa-65.min.js'].map((module) => [
      module,
      readFileSync(join(PEERS, 'node_modules/@oqs/liboqs-js', module)),
    ]),
  );
  const page = await openPage(path, script, { browser, scripts });
  try {
    const doubles = await page.call('usesDoubles');
    return { version: page.version, doubles, samples: await page.call('race', rounds, only) };
  } finally {
    await page.close();
  }
};

/** A missing runtime has the variable that would name it. */
export const RUNTIMES = {
  node: inNode(process.execPath),
  node26: node26 ? inNode(node26) : 'NTTKIT_NODE26',
  chromium: chromium ? inBrowser(chromium, 'chrome') : 'NTTKIT_CHROMIUM',
  firefox: firefox ? inBrowser(firefox, 'firefox') : 'NTTKIT_FIREFOX',
};

/** `js` and noble in an interpreter, as in React Native. tsx needs wasm, so this is bundled. */
export async function withoutJit(rounds, only) {
  const script = await bundle(`export { race } from './test/bench/interpreted.ts'`);
  const file = join(ROOT, 'build/interpreted.mjs');
  writeFileSync(file, script);
  const source = `import { race } from './build/interpreted.mjs';
    console.log(JSON.stringify(await race(${rounds}, ${JSON.stringify(only)})));`;
  return runModule(source, { flags: ['--jitless', '--no-expose-wasm'] });
}
