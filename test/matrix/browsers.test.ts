// The same from the packed tarball in a page and a worker, for each browser and bundler.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { chromium, firefox } from '../support/environment.ts';
import { serve, startServer } from '../support/server.ts';
import { PAGE_BUNDLERS, VITE } from './bundlers.ts';
import { PORTABLE, expectResponse, installChallenge } from './challenge.ts';

// Neither policy allows fetch, eval or a data: URL.
const STRICT = "default-src 'none'; script-src 'self'";
const WITH_WASM = `${STRICT} 'wasm-unsafe-eval'`;

const BROWSERS = [
  ['Chromium', chromium, 'chrome', { args: ['--js-flags=--jitless'] }],
  ['Firefox', firefox, 'firefox', { extraPrefsFirefox: { 'javascript.options.wasm': false } }],
].filter(([, program]) => program);

describe.runIf(BROWSERS.length > 0)('in a page and a worker', () => {
  const built = {};
  let viteDev;
  beforeAll(async () => {
    const project = await installChallenge();
    for (const [name, bundler] of Object.entries(PAGE_BUNDLERS))
      built[name] = await bundler(project, 'page.js', ['worker.js']);
    viteDev = await startServer([VITE, '--host', '127.0.0.1', '--port', '0'], project);
  });
  afterAll(() => viteDev?.close());

  async function hosted(bundler, policy) {
    const read = (path) => {
      const file = join(built[bundler], path === '/' ? 'index.html' : path);
      return existsSync(file) ? readFileSync(file) : undefined;
    };
    const server = await serve(read, { 'content-security-policy': policy });
    onTestFinished(server.close);
    return server.url;
  }

  /** `cause` is what the page must be told before it imports nttkit/fallback. */
  async function expectRuns(browser, url, backends, cause) {
    const tab = await browser.newPage();
    await tab.goto(url);
    const output = await tab.waitForSelector('output:not(:empty)', { timeout: 100_000 });
    const result = JSON.parse(await output.evaluate((element) => element.textContent));
    await tab.close();

    expect(result.error).toBeUndefined();
    const message = expect.stringMatching(`${cause}.*import 'nttkit/fallback'`);
    expect(result.failure).toEqual(cause && { code: 'NO_BACKEND', message });
    await expectResponse(result.page, backends);
    await expectResponse(result.worker, backends);
  }

  describe.each(BROWSERS)('of %s', (_, program, kind, withoutWasm) => {
    let browser;
    beforeAll(async () => {
      browser = await launchBrowser(program, kind);
    });
    afterAll(() => browser?.close());

    test("from Vite's development server", () => expectRuns(browser, viteDev.url, PORTABLE));

    describe.each(Object.keys(PAGE_BUNDLERS))('from %s', (bundler) => {
      test('where the policy allows wasm', async () =>
        expectRuns(browser, await hosted(bundler, WITH_WASM), PORTABLE));

      test('where it does not', async () =>
        expectRuns(
          browser,
          await hosted(bundler, STRICT),
          ['js'],
          "must allow 'wasm-unsafe-eval'",
        ));
    });

    test('with WebAssembly switched off, as in Lockdown Mode', async () => {
      const locked = await launchBrowser(program, kind, withoutWasm);
      onTestFinished(() => locked.close());
      await expectRuns(locked, await hosted('esbuild', WITH_WASM), ['js'], 'switched off');
    });
  });
});
