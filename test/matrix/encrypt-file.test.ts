// The example that streams a file, run as its README says, on the packed tarball.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Encrypter } from 'age-encryption';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { X_WING, privateAs, publicAs, sampleKey } from '../keys/samples.ts';
import { launchBrowser } from '../support/browser.ts';
import { flipBit, hash, hex, range, seeded } from '../support/data.ts';
import { chromium } from '../support/environment.ts';
import { runModule } from '../support/node.ts';
import { startServer } from '../support/server.ts';
import { installApp, shell } from '../support/tarball.ts';
import { VITE } from './bundlers.ts';

const node = `"${process.execPath}"`;
const MIB = 2 ** 20;
const PLAIN = seeded('file').bytes(3 * MIB);

let cwd, server, FILE;
const start = (...args) => startServer(['server.js', ...args], cwd);
const stored = (folder = 'received') => readdirSync(join(cwd, folder));

async function encryptTo(address) {
  const encrypter = new Encrypter();
  encrypter.addRecipient(address.trim());
  return encrypter.encrypt(PLAIN);
}

async function put(body, query = '', { url } = server) {
  const response = await fetch(`${url}files${query}`, { method: 'PUT', body });
  return [response.status, await response.text()];
}

beforeAll(async () => {
  cwd = await installApp('examples/encrypt-file');
  shell('npm run keygen', cwd);
  shell(`${node} "${VITE}" build`, cwd);
  server = await start();
  FILE = await encryptTo(await (await fetch(`${server.url}recipient.txt`)).text());
});
afterEach(() => stored().forEach((name) => rmSync(join(cwd, 'received', name))));
afterAll(() => server?.close());

describe.skipIf(!chromium)('in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await launchBrowser(chromium);
  });
  afterAll(() => browser?.close());

  test.each([0, 3 * MIB])('a file of %i bytes arrives, and its name stays text', async (size) => {
    const [path, contents] = [join(cwd, '<b>report.bin'), PLAIN.subarray(0, size)];
    writeFileSync(path, contents);
    const tab = await browser.newPage();
    await tab.goto(server.url);
    await tab.$eval('progress', (bar) => {
      globalThis.shares = [];
      new MutationObserver(() => shares.push(bar.value)).observe(bar, { attributes: true });
    });
    await (await tab.$('input')).uploadFile(path);
    await tab.click('button');
    await tab.waitForSelector('.done, .failed');
    const text = await tab.$eval('main', (main) => main.innerText);
    expect(text).toContain('The server opened <b>report.bin');
    expect(text).toContain(hex(hash('sha256', contents)));
    expect(readFileSync(join(cwd, 'received', stored()[0])).equals(contents)).toBe(true);
    expect((await tab.evaluate('shares')).some((share) => share > 0)).toBe(size > 0);
  });

  async function outcomeAfter(meddle) {
    const [path, tab] = [join(cwd, 'notes.txt'), await browser.newPage()];
    writeFileSync(path, 'first');
    await tab.goto(server.url);
    await (await tab.$('input')).uploadFile(path);
    await tab.$eval('input', (input) => input.files[0].text());
    await meddle(tab, path);
    await tab.click('button');
    return (await tab.waitForSelector('.done, .failed')).evaluate((each) => each.textContent);
  }

  test('a file that has changed on disk is not blamed on the network', async () => {
    const change = (_, path) => (writeFileSync(path, 'a longer one'), utimesSync(path, 1e9, 1e9));
    expect(await outcomeAfter(change)).toMatch(/not delivered\. It could not be read.*changed/);
  });

  test('a file whose last answer is lost is not called undelivered', async () => {
    const loseAnswer = (tab) =>
      tab.evaluate(() => {
        const real = fetch;
        globalThis.fetch = async (url, options) => {
          const response = await real(url, options);
          if (options.method === 'PUT') throw new TypeError('Failed to fetch');
          return response;
        };
      });
    expect(await outcomeAfter(loseAnswer)).toMatch(/was sent, but its delivery is not confirmed/);
    expect(stored()).toHaveLength(1);
  });
});

// The shorter file is still more than either side may hold.
const CHUNKS = process.env.NTTKIT_LONG ? 2 ** 14 : 2 ** 8 * 10;

test(`${CHUNKS / 16} MiB pass in under 150 MB of memory on each side`, { timeout: 600_000 }, () => {
  const { sha256, bytes, peakMemory, ownMemory } = runModule(
    `import { send } from './send.js';
    let count = 0;
    const file = new ReadableStream({
      pull: (c) => (count < ${CHUNKS} ? c.enqueue(new Uint8Array(2 ** 16).fill(count++)) : c.close()),
    });
    const stored = await send('${server.url}', file, () => {});
    console.log(JSON.stringify({ ...stored, ownMemory: 1024 * process.resourceUsage().maxRSS }));`,
    { cwd },
  );
  const expected = createHash('sha256');
  for (const i of range(CHUNKS)) expected.update(Buffer.alloc(2 ** 16, i));
  expect([bytes, sha256]).toEqual([2 ** 16 * CHUNKS, expected.digest('hex')]);
  expect(Math.max(peakMemory, ownMemory)).toBeLessThan(150e6);
});

test("a whole file from the package's own recipient is stored", async () => {
  const [status, answer] = await put(FILE);
  expect(status).toBe(200);
  expect(readFileSync(join(cwd, JSON.parse(answer).file)).equals(PLAIN)).toBe(true);
});

describe('no file is left by', () => {
  const CHUNK = 2 ** 16 + 16;

  test.each([
    ['an empty upload', () => ''],
    ['junk', () => PLAIN],
    ['a header that never ends', () => Buffer.alloc(3 * MIB, 'a')],
    ['a flipped bit in the header', () => flipBit(FILE, 8 * 1600)],
    ['a flipped bit in the middle', () => flipBit(FILE, 8 * MIB)],
    ['a flipped bit at the end', () => flipBit(FILE, 8 * FILE.length - 1)],
    ['a cut between two chunks', () => FILE.subarray(0, -CHUNK)],
    ['a file for another key', async () => encryptTo(await publicAs('age', sampleKey(X_WING)))],
  ])('%s', async (_, make) => {
    expect(await put(await make())).toEqual([400, expect.stringMatching(/damaged|not an age/)]);
    expect(stored()).toEqual([]);
  });

  test('a connection that breaks', async () => {
    const sending = request(`${server.url}files`, { method: 'PUT' }).on('error', () => {});
    sending.write(FILE.subarray(0, MIB));
    await expect.poll(stored, { timeout: 20_000 }).toEqual([expect.stringMatching(/partial$/)]);
    sending.destroy();
    await expect.poll(stored, { timeout: 20_000 }).toEqual([]);
  });

  test('a sender that falls silent', async () => {
    process.env.TIMEOUT = '2';
    const impatient = await start('server.pem', 'silent').finally(() => delete process.env.TIMEOUT);
    onTestFinished(impatient.close);
    expect(await put(FILE.subarray(0, MIB), '?upload=a&more', impatient)).toEqual([200, '{}']);
    await expect.poll(() => stored('silent'), { timeout: 20_000 }).toEqual([]);
    const [status] = await put(FILE.subarray(MIB), `?upload=a&offset=${MIB}`, impatient);
    expect(status).toBe(410);
  });

  test('a server that is stopped', async () => {
    const stopped = await start('server.pem', 'stopped');
    onTestFinished(stopped.close);
    await put(FILE.subarray(0, MIB), '?upload=a&more', stopped);
    expect((await put('again', '?upload=a&more', stopped))[0]).toBe(409);
    expect(stored('stopped')).toHaveLength(1);
    await stopped.close();
    expect(stored('stopped')).toEqual([]);
  });
});

test('the private key is not served, and is never overwritten', async () => {
  expect((await fetch(`${server.url}server.pem`)).status).toBe(404);
  const before = readFileSync(join(cwd, 'server.pem'), 'utf8');
  expect(() => shell(`${node} keygen.js server.pem`, cwd)).toThrow(/No key was written/);
  expect(readFileSync(join(cwd, 'server.pem'), 'utf8')).toBe(before);
});

test('the server says why it cannot start', async () => {
  writeFileSync(join(cwd, 'public.pem'), await publicAs('pem', sampleKey(X_WING)));
  await expect(start('public.pem')).rejects.toThrow(/public key, so it cannot decrypt/);
  writeFileSync(join(cwd, 'ml-kem.pem'), await privateAs('pem', sampleKey('ML-KEM-768')));
  await expect(start('ml-kem.pem')).rejects.toThrow(/must be MLKEM768-X25519/);
  const { port } = new URL(server.url);
  const second = () => runModule(`await import('./server.js')`, { cwd, env: { PORT: port } });
  expect(second).toThrow(`Port ${port} is taken`);
});
