// Servers for a test's own use, on the loopback address.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { stripVTControlCharacters } from 'node:util';
import { userEnv } from './tarball.ts';

/** `read(path)` gives a script, a page, or nothing. */
export async function serve(read, headers = {}) {
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const body = read(pathname);
    const type = pathname.endsWith('.js') ? 'text/javascript' : 'text/html';
    response.writeHead(body ? 200 : 404, { 'content-type': `${type}; charset=utf-8`, ...headers });
    response.end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}/`, close: () => server.close() };
}

/** For a program that cannot choose a port and say which. */
export async function freePort() {
  const { url, close } = await serve(() => undefined);
  await once(close(), 'close');
  return new URL(url).port;
}

/** Runs a Node program until it prints its address. */
export function startServer(args, cwd) {
  const child = spawn(process.execPath, args, { cwd, env: { ...userEnv(), PORT: '0' } });
  const exited = once(child, 'exit');
  let output = '';
  return new Promise((resolve, reject) => {
    const read = (chunk) => {
      output += stripVTControlCharacters(String(chunk));
      const url = /(http:\/\/127\.0\.0\.1:\d+\/)\s/.exec(output)?.[1];
      if (url) resolve({ url, close: () => (child.kill(), exited) });
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('close', () => reject(new Error(`the server stopped:\n${output}`)));
  });
}
