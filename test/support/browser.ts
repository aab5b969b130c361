// Opens a real browser on a page that has one bundled module, as globalThis.page.
import { build } from 'esbuild';
import { launch } from 'puppeteer-core';
import { ROOT } from '../../tools/project.ts';
import { serve } from './server.ts';

export async function bundle(contents, options = {}) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    format: 'esm',
    write: false,
    tsconfigRaw: {},
    ...options,
  });
  return outputFiles[0].text;
}

export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export function launchBrowser(executablePath, browser = 'chrome', { args = [], ...options } = {}) {
  const flags = [...(browser === 'chrome' ? CHROMIUM_FLAGS : []), ...args];
  return launch({ browser, executablePath, args: flags, protocolTimeout: 600_000, ...options });
}

/** One tab, with the methods that launchWebKit's has. */
export async function launchTab(program, kind, options) {
  const browser = await launchBrowser(program, kind, options);
  const tab = await browser.newPage();
  return {
    goto: (url) => tab.goto(url, { timeout: 0 }),
    evaluate: (code) => tab.evaluate(code),
    waitForFunction: (code) => tab.waitForFunction(code, { polling: 100, timeout: 0 }),
    close: () => browser.close(),
  };
}

export async function openPage(
  executablePath,
  script,
  { browser = 'chrome', headers = {}, scripts = {} } = {},
) {
  const files = { '/': '<!doctype html><title>nttkit</title>', '/page.js': script, ...scripts };
  const instance = await launchBrowser(executablePath, browser);
  const server = await serve((path) => files[path], {
    // Isolation gives the page a fine clock.
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
    ...headers,
  });
  const close = async () => {
    await instance.close();
    server.close();
  };
  try {
    const tab = await instance.newPage();
    await tab.goto(server.url);
    await tab.evaluate(`import('/page.js').then((module) => { globalThis.page = module; })`);
    return {
      version: await instance.version(),
      /** Calls an export of the module. Arguments and result travel as JSON. */
      call: (name, ...values) => tab.evaluate(`page.${name}(...${JSON.stringify(values)})`),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
