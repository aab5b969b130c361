// examples/next, built from the packed tarball and run from its standalone output.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { availableBackends } from 'nttkit/backends';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { ROOT } from '../../tools/project.ts';
import { launchBrowser } from '../support/browser.ts';
import { chromium, tool } from '../support/environment.ts';
import { freePort } from '../support/server.ts';
import { installApp, shell, userEnv } from '../support/tarball.ts';

const NEXT = `next react react-dom scheduler styled-jsx client-only @next @swc caniuse-lite postcss
  nanoid picocolors source-map-js baseline-browser-mapping tslib`.split(/\s+/);

describe.runIf(tool('next') && chromium)('Next.js', () => {
  let server, url;
  beforeAll(async () => {
    const cwd = await installApp('examples/next');
    for (const name of NEXT) {
      const from = join(ROOT, 'test/matrix/tools/node_modules', name);
      if (existsSync(from)) cpSync(from, join(cwd, 'node_modules', name), { recursive: true });
    }
    const env = { NEXT_TELEMETRY_DISABLED: '1', PORT: await freePort() };
    shell('node keygen.js && node node_modules/next/dist/bin/next build', cwd, env);
    // The output must stand alone.
    renameSync(join(cwd, 'node_modules'), join(cwd, 'removed'));
    const options = { cwd, env: { ...userEnv(), ...env }, stdio: ['ignore', 'ignore', 'inherit'] };
    server = spawn(process.execPath, ['--env-file=.env.local', 'serve.js'], options);
    url = `http://127.0.0.1:${env.PORT}/`;
    await vi.waitFor(() => fetch(url), { timeout: 60_000, interval: 200 });
  });
  afterAll(() => server?.kill() && once(server, 'exit'));

  test('a client component seals a note, and the route handler opens it on the addon', async () => {
    const browser = await launchBrowser(chromium);
    onTestFinished(() => browser.close());
    const tab = await browser.newPage();
    await tab.goto(url, { waitUntil: 'networkidle0' });
    await tab.type('input', 'Meet at noon');
    await tab.click('button');
    const answer = await tab.waitForFunction(`document.querySelector('output').textContent`);
    const [fastest] = await availableBackends();
    expect(await answer.jsonValue()).toBe(`The server read “Meet at noon” on ${fastest}.`);
  });

  test('edge middleware seals and opens a cookie on wasm, and refuses a changed one', async () => {
    const start = Date.now();
    const { headers } = await fetch(url);
    expect(headers.get('x-edge-backend')).toBe('simd128');
    const [sealed] = headers.get('set-cookie').split(';');
    const since = async (cookie) =>
      (await fetch(url, { headers: { cookie } })).headers.get('x-visitor-since');
    expect(Number(await since(sealed))).toBeGreaterThanOrEqual(start);
    expect(await since(`${sealed}AAAA`)).toBeNull();
  });
});
