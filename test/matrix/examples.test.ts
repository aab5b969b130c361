// The examples, run as their README says, on the packed tarball.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { privateAs, publicAs, sampleKey } from '../keys/samples.ts';
import { launchBrowser } from '../support/browser.ts';
import { hash, hex, seeded } from '../support/data.ts';
import { chromium } from '../support/environment.ts';
import { startServer } from '../support/server.ts';
import { installApp, shell } from '../support/tarball.ts';
import { VITE } from './bundlers.ts';

const node = `"${process.execPath}"`;
const MIB = 2 ** 20;

async function post(url, body) {
  const response = await fetch(url, { method: 'POST', body, duplex: 'half' });
  return [response.status, await response.text()];
}

describe('encrypt-file', () => {
  let cwd, server;
  beforeAll(async () => {
    cwd = await installApp('examples/encrypt-file');
    shell('npm run keygen', cwd);
    shell(`${node} "${VITE}" build`, cwd);
    server = await startServer(['server.js', 'server.pem'], cwd);
  });
  afterAll(() => server?.close());

  describe.skipIf(!chromium)('in Chromium', () => {
    let browser;
    beforeAll(async () => {
      browser = await launchBrowser(chromium);
    });
    afterAll(() => browser?.close());

    /** Gives the page's text once it has an outcome. */
    async function send(url, name, contents) {
      writeFileSync(join(cwd, name), contents);
      const tab = await browser.newPage();
      await tab.goto(url);
      await (await tab.$('input')).uploadFile(join(cwd, name));
      await tab.click('button');
      await tab.waitForSelector('.done, .failed');
      return tab.$eval('main', (main) => main.innerText);
    }

    test.each([0, 10 * MIB])(
      'delivers a file of %i bytes, and shows its name as text',
      async (size) => {
        const contents = seeded('file').bytes(size);
        const text = await send(server.url, '<b>report.bin', contents);
        expect(text).toContain('The server opened <b>report.bin');
        expect(text).toContain('MLKEM768-X25519');
        expect(text).toContain(hex(hash('sha256', contents)));
      },
    );

    test('refuses a larger one', async () => {
      expect(await send(server.url, 'large', Buffer.alloc(10 * MIB + 1))).toContain(
        'larger than 10 MiB',
      );
    });

    test("uses an ML-KEM key in OpenSSL's default form", async () => {
      writeFileSync(
        join(cwd, 'other.pem'),
        await privateAs('pem', sampleKey('ML-KEM-1024'), 'both'),
      );
      const other = await startServer(['server.js', 'other.pem'], cwd);
      onTestFinished(other.close);
      expect(await send(other.url, 'note', 'hello')).toMatch(
        /The server opened note.*ML-KEM-1024/s,
      );
    });
  });

  test('refuses what is not a sealed file, and serves no private key', async () => {
    const url = `${server.url}files`;
    expect(await post(url, 'short')).toEqual([400, expect.stringContaining('damaged')]);
    expect(await post(url, seeded('body').bytes(2000))).toEqual([
      400,
      expect.stringContaining('damaged'),
    ]);
    expect((await post(url, Buffer.alloc(11 * MIB)))[0]).toBe(413);
    expect((await post(url, new Blob(['of no declared length']).stream()))[0]).toBe(413);
    expect((await fetch(`${server.url}server.pem`)).status).toBe(404);
    expect(await (await fetch(`${server.url}public.pem`)).text()).toMatch(/^-----BEGIN PUBLIC KEY/);
  });

  test('never overwrites a key, and says why it cannot use one', async () => {
    const before = readFileSync(join(cwd, 'server.pem'), 'utf8');
    expect(() => shell(`${node} keygen.js server.pem`, cwd)).toThrow(/No key was written/);
    expect(readFileSync(join(cwd, 'server.pem'), 'utf8')).toBe(before);
    writeFileSync(join(cwd, 'public.pem'), await publicAs('pem', sampleKey('ML-KEM-768')));
    await expect(startServer(['server.js', 'public.pem'], cwd)).rejects.toThrow(
      /needs a private key/,
    );
  });
});

test('worker-pool refuses bad ciphertexts, and answers good ones on several threads', async () => {
  const cwd = await installApp('examples/worker-pool');
  const server = await startServer(['server.js'], cwd);
  onTestFinished(server.close);
  const url = `${server.url}exchange`;
  expect(await post(url, Buffer.alloc(1121))).toEqual([400, expect.stringContaining('1120 bytes')]);
  expect(await post(url, Buffer.alloc(1120))).toEqual([400, expect.stringContaining('low order')]);

  const counts = shell(`${node} client.js ${server.url}`, cwd).match(/\d+(?= secrets agree)/g);
  expect(counts.length).toBeGreaterThan(1);
  expect(counts.reduce((sum, count) => sum + Number(count), 0)).toBe(400);
});
