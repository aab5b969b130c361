// The same from the packed tarball in a page and a worker: for each browser, with each bundler and with none.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as standard from 'nttkit';
import * as mlDsa from 'nttkit/ml-dsa';
import * as tls from 'nttkit/tls';
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
} from 'vitest';
import { launchTab } from '../support/browser.ts';
import { chromium, firefox, hasVectors, webkit } from '../support/environment.ts';
import { serve, startServer } from '../support/server.ts';
import { launchWebKit } from '../support/webkit.ts';
import { PAGE_BUNDLERS, VITE } from './bundlers.ts';
import { PORTABLE, expectResponse, installChallenge } from './challenge.ts';
import { expectVectors } from './vectors.ts';

// Neither policy allows fetch, eval or a data: URL.
const STRICT = "default-src 'none'; script-src 'self'";
const WITH_WASM = `${STRICT} 'wasm-unsafe-eval'`;

const UNBUNDLED = '/node_modules/nttkit/dist/browser';

/** Runs without wasm are slow, so each browser makes them with a different bundler. */
const BROWSERS = [
  chromium && {
    name: 'Chromium',
    launch: (options) => launchTab(chromium, 'chrome', options),
    withoutWasm: { args: ['--js-flags=--jitless'] },
    strictWith: 'vite',
  },
  firefox && {
    name: 'Firefox',
    launch: (options) => launchTab(firefox, 'firefox', options),
    withoutWasm: { extraPrefsFirefox: { 'javascript.options.wasm': false } },
    strictWith: 'webpack',
  },
  webkit && {
    name: 'WebKit',
    launch: (env) => launchWebKit(webkit, env),
    withoutWasm: { JSC_useWasm: 'false' },
    strictWith: 'esbuild',
  },
].filter(Boolean);

async function hosted(folder, files = {}, headers = {}) {
  const read = (path) => {
    const file = join(folder, path === '/' ? 'index.html' : path);
    return files[path] ?? (existsSync(file) ? readFileSync(file) : undefined);
  };
  const server = await serve(read, headers);
  onTestFinished(() => void server.close());
  return server.url;
}

async function outputOf(tab, url) {
  const OUTPUT = "document.querySelector('output').textContent";
  await tab.goto(url);
  await tab.waitForFunction(OUTPUT);
  return JSON.parse(await tab.evaluate(OUTPUT));
}

/** `cause` is what the page must be told before it imports nttkit/fallback. */
async function expectRuns(tab, url, backends, cause) {
  const result = await outputOf(tab, url);
  expect(result.error).toBeUndefined();
  const message = expect.stringMatching(`${cause}.*import 'nttkit/fallback'`);
  expect(result.failure).toEqual(cause && { code: 'NO_BACKEND', message });
  await expectResponse(result.page, backends);
  await expectResponse(result.worker, backends);
}

describe.runIf(BROWSERS.length > 0)('in a page and a worker', { timeout: 300_000 }, () => {
  const built = {};
  let project, viteDev, imports;
  beforeAll(async () => {
    project = await installChallenge();
    for (const [name, bundler] of Object.entries(PAGE_BUNDLERS))
      built[name] = await bundler(project, 'page.js', ['worker.js']);
    viteDev = await startServer([VITE, '--host', '127.0.0.1', '--port', '0'], project);
    const entries = readdirSync(join(project, UNBUNDLED)).map((file) => [
      `nttkit/${file.replace(/\.js$/, '')}`.replace('/index', ''),
      `${UNBUNDLED}/${file}`,
    ]);
    imports = { ...Object.fromEntries(entries), hpke: '/node_modules/hpke/index.js' };
  });
  afterAll(() => viteDev?.close());

  const bundled = (bundler, policy) =>
    hosted(built[bundler], {}, { 'content-security-policy': policy });

  const unbundled = (html, files) =>
    hosted(project, { '/': `<!doctype html><output></output>${html}`, ...files });

  const mapped = (html, files) =>
    unbundled(`<script type="importmap">${JSON.stringify({ imports })}</script>${html}`, files);

  async function expectFallback(tab, cause, prelude = '') {
    const url = await mapped(`${prelude}<script type="module" src="/first-use.js"></script>`);
    expect(await outputOf(tab, url)).toEqual([
      ['js'],
      expect.stringMatching(`^NO_BACKEND: .*${cause}.*import 'nttkit/fallback'`),
      ['js', [...standard.ml_kem768.keygen(new Uint8Array(64)).publicKey]],
    ]);
  }

  describe.each(BROWSERS)('of $name', ({ name, launch, withoutWasm, strictWith }) => {
    // A page here loads every module, and Chromium limits the wasm memories of a process, where
    // those of the pages that it keeps for the Back button count too.
    const [before, after] = name === 'Chromium' ? [beforeEach, afterEach] : [beforeAll, afterAll];
    let tab;
    before(async () => {
      tab = await launch();
    });
    after(() => tab?.close());

    test.each(Object.keys(PAGE_BUNDLERS))('from %s', async (bundler) =>
      expectRuns(tab, await bundled(bundler, WITH_WASM), PORTABLE),
    );

    test("from Vite's development server", () => expectRuns(tab, viteDev.url, PORTABLE));

    test('with no bundler, by an import map', async () => {
      // A worker has no import map, so it names the files.
      const withPaths = (file) =>
        readFileSync(join(project, file), 'utf8').replaceAll(
          /'(nttkit[^']*|hpke)'/g,
          (_, bare) => `'${imports[bare]}'`,
        );
      const files = {
        '/worker.js': withPaths('worker.js').replace('./run.js', './run-by-paths.js'),
        '/run-by-paths.js': withPaths('run.js'),
      };
      const url = await mapped('<script type="module" src="/page.js"></script>', files);
      await expectRuns(tab, url, PORTABLE);
    });

    test('from one classic script', async () => {
      const url = await unbundled(
        `<script src="${UNBUNDLED}/nttkit.global.js"></script><script src="/classic.js"></script>`,
      );
      const library = { ...standard, ...mlDsa, ...tls };
      const seeded = ['ml_kem768', 'ml_kem768_x25519', 'ml_dsa65'].map((scheme) => {
        const { keygen, lengths } = library[scheme];
        return [scheme, 'simd128', [...keygen(new Uint8Array(lengths.seed)).publicKey]];
      });
      const expected = { names: Object.keys(library).toSorted(), seeded };
      expect(await outputOf(tab, url)).toEqual([expected, expected]);
    });

    test.skipIf(!hasVectors)('the published vectors pass', () => {
      const backends = ['simd128', 'wasm-scalar'];
      return expectVectors(backends, async (cases) => {
        await tab.goto(await mapped('', { '/cases': JSON.stringify(cases) }));
        return tab.evaluate(`(async () => (await import('/vectors.js'))
          .runVectors(await (await fetch('/cases')).json(), ${JSON.stringify(backends)}))()`);
      });
    });

    test.runIf(name === 'Chromium')('that compiles only 4 KB on the main thread', async () => {
      const cause = 'main thread.*Use a Worker, or Chromium 115';
      await expectFallback(tab, cause, '<script src="/old-chromium.js"></script>');
    });

    test.runIf(strictWith in PAGE_BUNDLERS)('where the policy forbids wasm', async () =>
      expectRuns(tab, await bundled(strictWith, STRICT), ['js'], "must allow 'wasm-unsafe-eval'"),
    );

    test('with WebAssembly switched off, as in Lockdown Mode', async () => {
      const locked = await launch(withoutWasm);
      onTestFinished(() => locked.close());
      await expectFallback(locked, 'switched off');
    });
  });
});
