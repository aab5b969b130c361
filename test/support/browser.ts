// Opens a real browser on a page that has one bundled module, as globalThis.page.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { build } from 'esbuild';
import { launch } from 'puppeteer-core';
import { ROOT } from '../../scripts/project.ts';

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

const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  // Chromium refuses to start as root with its sandbox on.
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];

export async function openPage(
  executablePath,
  script,
  { browser = 'chrome', headers = {}, scripts = {} } = {},
) {
  const server = createServer((request, response) => {
    const source = request.url === '/page.js' ? script : scripts[request.url];
    response.writeHead(200, {
      'content-type': `${source ? 'text/javascript' : 'text/html'}; charset=utf-8`,
      // Isolation gives the page a fine clock.
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
      ...headers,
    });
    response.end(source ?? '<!doctype html><title>nttkit</title>');
  });
  const args = browser === 'chrome' ? CHROMIUM_FLAGS : [];
  const instance = await launch({ browser, executablePath, args, protocolTimeout: 600_000 });
  const close = async () => {
    await instance.close();
    server.close();
  };
  try {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const tab = await instance.newPage();
    await tab.goto(`http://127.0.0.1:${server.address().port}/`);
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
