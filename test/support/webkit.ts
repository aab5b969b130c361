// Safari's engine, as WebKitGTK: its WebDriver, on a display of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { freePort } from './server.ts';

const PATIENCE = 240_000;

async function until(attempt, what) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await setTimeout(100)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`WebKit: gave up waiting for ${what}`);
}

/** `driver` is WebKitWebDriver. The browser has one tab, whose methods are named as Puppeteer's. */
export async function launchWebKit(driver, env = {}) {
  const home = mkdtempSync(join(tmpdir(), 'nttkit-webkit-'));
  const children = [];
  function start(program, args, options) {
    const child = spawn(program, args, options);
    children.unshift({ child, exited: once(child, 'close') });
    return child;
  }
  async function stop() {
    for (const { child, exited } of children) await (child.kill(), exited);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }

  const port = await freePort();
  async function send(method, path, body) {
    const url = `http://127.0.0.1:${port}/${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    const screen = start('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1200x24'], {
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    const [display] = await Promise.race([once(screen.stdout, 'data'), children[0].exited]);
    const own = { HOME: home, DISPLAY: `:${String(display).trim()}`, NO_AT_BRIDGE: '1' };
    start(driver, [`--port=${port}`], { stdio: 'ignore', env: { ...process.env, ...own, ...env } });
    await until(() => send('GET', 'status').catch(() => false), 'its driver');
    const { sessionId, capabilities } = await send('POST', 'session', {
      capabilities: { alwaysMatch: { timeouts: { script: PATIENCE, pageLoad: PATIENCE } } },
    });

    const command = (method, path, body) => send(method, `session/${sessionId}${path}`, body);
    /** Takes an expression, or a function and its arguments. Values travel as JSON. */
    const evaluate = (code, ...args) =>
      command('POST', '/execute/sync', {
        script: `return (${code})${typeof code === 'function' ? '(...arguments)' : ''};`,
        args,
      });
    return {
      version: capabilities.browserVersion,
      /** Any command of WebDriver, by its path within the session. */
      command,
      evaluate,
      goto: (url) => command('POST', '/url', { url }),
      waitForFunction: (code, ...args) => until(() => evaluate(code, ...args), code),
      screenshot: async () => Buffer.from(await command('GET', '/screenshot'), 'base64'),
      close: () => command('DELETE', '').finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}
