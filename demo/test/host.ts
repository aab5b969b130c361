// Builds the site, and serves it as a plain static host would, deep under a base path.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { ROOT } from '../../tools/project.ts';

const BASE = '/courses/lattices/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export default async function host({ provide }) {
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync(process.execPath, ['--import', 'tsx', 'demo/run.ts', 'build', '-l', 'error'], {
    cwd: ROOT,
    env,
  });
  const server = createServer(({ url }, response) => {
    // Any origin may read it, so that only the sandbox's policy keeps a student's code from doing so.
    response.setHeader('access-control-allow-origin', '*');
    if (url.endsWith('/probe.js'))
      return response.writeHead(200, { 'content-type': TYPES['.js'] }).end();
    const path = join(ROOT, 'demo/dist', url.slice(BASE.length).replace(/\?.*/, ''));
    const file = extname(path) ? path : join(path, 'index.html');
    if (!url.startsWith(BASE) || !existsSync(file)) return response.writeHead(404).end();
    return response
      .writeHead(200, { 'content-type': TYPES[extname(file)] ?? 'font/woff2' })
      .end(readFileSync(file));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  provide('site', `http://127.0.0.1:${server.address().port}${BASE}`);
  return () => server.close();
}
