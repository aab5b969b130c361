// Serves the built page and a public key, and opens the files that are sealed to that key.
import { readFile, readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { exportKey, importKey } from 'nttkit/keys';
import { MOST_BYTES, info, sha256, suiteFor } from './protocol.js';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' };
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

async function loadKey(file) {
  try {
    const key = await importKey(await readFile(file));
    if (!key.seed) throw new Error('HPKE needs a private key that has its seed');
    return key;
  } catch (error) {
    console.error(`Cannot use ${file}: ${error.message}\n\`npm run keygen\` makes a key.`);
    process.exit(1);
  }
}

const key = await loadKey(process.argv[2] ?? 'server.pem');
const suite = suiteFor(key);
const privateKey = await suite.DeserializePrivateKey(key.seed);

// Only these paths are served, so a request never names a file.
const files = new Map([['/public.pem', await exportKey(key, { part: 'public', format: 'pem' })]]);
const dist = new URL('dist/', import.meta.url);
for (const name of await readdir(dist, { recursive: true })) {
  if (extname(name))
    files.set(`/${name.replaceAll('\\', '/')}`, await readFile(new URL(name, dist)));
}

async function receive(request) {
  const { Nenc } = suite.KEM;
  // Node reads no more than the declared length.
  if (!(Number(request.headers['content-length']) <= Nenc + MOST_BYTES + suite.AEAD.Nt))
    return [413, `The body must declare its length, and hold at most ${MOST_BYTES} bytes of file.`];
  try {
    const sealed = await buffer(request);
    const file = await suite.Open(privateKey, sealed.subarray(0, Nenc), sealed.subarray(Nenc), {
      info,
    });
    // A real server would store the file here.
    console.log(`Opened a file of ${file.length} bytes`);
    return [200, await sha256(file)];
  } catch {
    return [400, 'The file is damaged, or was sealed to another key.'];
  }
}

async function route(request) {
  if (request.method === 'POST' && request.url === '/files') return receive(request);
  const path = request.url === '/' ? '/index.html' : request.url;
  return files.has(path) ? [200, files.get(path), TYPES[extname(path)]] : [404, 'Not found.'];
}

const server = createServer(async (request, response) => {
  const [status, body, type = 'text/plain'] = await route(request);
  const headers = { 'content-type': `${type}; charset=utf-8`, 'content-security-policy': POLICY };
  response.writeHead(status, headers).end(body);
});
server.maxConnections = 32;
server.listen(Number(process.env.PORT ?? 8080), '127.0.0.1', () => {
  console.log(`Open http://127.0.0.1:${server.address().port}/ to send a file (${key.algorithm})`);
});
