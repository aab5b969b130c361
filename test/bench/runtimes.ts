// Runs race.ts or jobs.ts in each runtime that the machine has.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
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
     const samples = await race(${rounds}, ${JSON.stringify(only)});
     console.log(JSON.stringify({ version: process.version, samples }));`,
    { node, flags: ['--no-warnings', '--import', 'tsx'] },
  );

const inBrowser = (path, browser) => async (file, rounds, only) => {
  const script = await bundle(`export { race } from './test/bench/${file}.ts'`, {
    logLevel: 'error',
  });
  // liboqs-js loads its wasm from a path of its own, at run time.
  const scripts = Object.fromEntries(
    ['/dist/ml-kem-768.min.js', '/dist/ml-dsa-65.min.js'].map((module) => [
      module,
      readFileSync(join(PEERS, 'node_modules/@oqs/liboqs-js', module)),
    ]),
  );
  const page = await openPage(path, script, { browser, scripts });
  try {
    return { version: page.version, samples: await page.call('race', rounds, only) };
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
