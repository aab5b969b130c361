import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { availableBackends } from 'nttkit/backends';
import { createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { HEATS } from '../src/race/heats.ts';
import recorded from '../src/race/recorded.json';
import { CHAPTERS, figure, visit } from './visitor.ts';

const IN_BROWSERS = ['simd128', 'wasm-scalar', 'js'];

async function runAndExport(page) {
  const race = figure(page, 'race');
  await race.press('Start the race');
  await race.root.getByRole('progressbar').waitFor();
  await race.root.getByRole('button', { name: 'Start the race' }).waitFor({ timeout: 170_000 });
  expect(await race.root.locator('.notice').allTextContents()).toEqual([]);
  const files = [];
  for (const format of ['JSON', 'CSV']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      race.press(`Export ${format}`),
    ]);
    files.push(readFileSync(await download.path(), 'utf8'));
  }
  return { race, rows: JSON.parse(files[0]), csv: files[1] };
}

const contenders = (rows, work, source) =>
  rows
    .filter((row) => row.work === work && row.source === source)
    .map(({ contender }) => contender);

test('on a static host every heat runs, beside recorded native figures, and exports', async () => {
  const { race, rows, csv } = await runAndExport(await visit('race'));
  for (const heat of HEATS) {
    const peers = heat.startsWith('ml_kem') ? ['noble'] : [];
    expect(contenders(rows, heat, 'browser')).toEqual(
      expect.arrayContaining([...IN_BROWSERS, ...peers]),
    );
    expect(contenders(rows, heat, 'recorded')).toContain('native-scalar');
  }
  expect(contenders(rows, 'ml_kem768', 'browser')).toContain('WebCrypto');
  expect(
    rows.filter(
      (row) =>
        !(
          0 < row.lower_quartile_us &&
          row.lower_quartile_us <= row.median_us &&
          row.median_us <= row.upper_quartile_us
        ),
    ),
  ).toEqual([]);
  expect(await race.root.locator('.small').textContent()).toContain(recorded.machine);
  expect(await race.root.locator('.heat svg').count()).toBe(HEATS.length);
  expect(
    csv
      .trim()
      .split('\r\n')
      .map((line) => JSON.parse(`[${line.replace(/^work.*/, '0')}]`))
      .slice(1),
  ).toEqual(rows.map(Object.values));
});

test('a race can be cancelled, which ends its worker', async () => {
  const page = await visit('race');
  const race = figure(page, 'race');
  await race.press('Start the race');
  await expect.poll(() => page.workers().length).toBe(1);
  await race.press('Cancel');
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await race.root.locator('.notice, [role=progressbar]').count()).toBe(0);
});

describe('under `npm run demo`', () => {
  let server;
  let site;
  beforeAll(async () => {
    server = await createServer({ root: join(import.meta.dirname, '..'), logLevel: 'error' });
    await server.listen(0);
    site = server.resolvedUrls.local[0];
  });
  afterAll(() => server.close());

  const ask = (path, { method = 'POST', body, ...headers } = {}) =>
    new Promise((resolve, reject) => {
      const options = { method, headers: { origin: new URL(site).origin, ...headers } };
      request(site + path, options, (response) => resolve(response.resume().statusCode))
        .on('error', reject)
        .end(body);
    });

  test('the server listens on loopback, and bounds each request', async () => {
    expect(server.httpServer.address().address).toBe('127.0.0.1');
    expect(await ask('race/ntt', { method: 'GET' })).toBe(405);
    expect(await ask('race/ntt', { origin: 'http://example.test' })).toBe(403);
    expect(
      await ask('race/ntt', { host: 'example.test:80', origin: 'http://example.test:80' }),
    ).toBe(403);
    expect(await ask('race/ntt', { body: '{"rounds":1e9}' })).toBe(413);
    expect(await ask('race/--eval')).toBe(404);
    expect((await Promise.all([ask('race/ntt'), ask('race/ntt')])).toSorted()).toEqual([200, 429]);
  });

  test('the native backends are measured live', async () => {
    const { rows } = await runAndExport(
      await visit('race?race.schemes=nttru768&race.products=', { site }),
    );
    const native = (await availableBackends()).filter((name) => !IN_BROWSERS.includes(name));
    expect(contenders(rows, 'nttru768', 'server')).toEqual(native);
    expect(contenders(rows, 'nttru768', 'recorded')).toEqual([]);
  });

  test.each(CHAPTERS)("React's development checks pass in /%s", async (path) => {
    const page = await visit(path, { site });
    expect(await page.locator('.notice').allTextContents()).toEqual([]);
  });
});
