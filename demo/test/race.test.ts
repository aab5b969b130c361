import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { availableBackends } from 'nttkit/backends';
import { createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CONTENDERS, HEATS } from '../src/race/heats.ts';
import recorded from '../src/race/recorded.json';
import { runHeat } from '../src/race/run.ts';
import { PATHS, figure, go, secondTab, visit } from './visitor.ts';

const IN_BROWSERS = ['simd128', 'wasm-scalar', 'js'];
const hasNoble = (heat) => heat.startsWith('ml_');

const finish = (race) => race.root.getByRole('progressbar').waitFor({ state: 'detached' });

async function download(race, format) {
  const [file] = await Promise.all([
    race.root.page().waitForEvent('download'),
    race.press(`Export ${format}`),
  ]);
  return readFileSync(await file.path(), 'utf8');
}

const exported = async (race) => JSON.parse(await download(race, 'JSON'));

const contenders = (rows, work, source) =>
  rows
    .filter((row) => row.work === work && row.source === source)
    .map(({ contender }) => contender);

test.each(HEATS)('the heat %s runs, with noble if that has it', async (heat) => {
  const timings = await runHeat(heat, ['simd128'], ['noble'], { rounds: 1, warmUp: 0 });
  expect(timings.map(({ contender }) => contender)).toEqual([
    'simd128',
    ...(hasNoble(heat) ? ['noble'] : []),
  ]);
});

test('it opens with recorded results for every heat, labelled, on a plain scale', async () => {
  const page = await visit('race');
  const race = figure(page, 'race');
  const rows = await exported(race);
  for (const heat of HEATS) {
    const expected = [...IN_BROWSERS, 'native-scalar', ...(hasNoble(heat) ? ['noble'] : [])];
    expect(contenders(rows, heat, 'recorded')).toEqual(expect.arrayContaining(expected));
  }
  expect(await race.root.locator('.tag').allTextContents()).toEqual(HEATS.map(() => 'Recorded'));
  expect(await race.text('.small')).toContain(recorded.machine);
  expect(await race.root.locator('.glossary dt').allTextContents()).toEqual(
    Object.keys(CONTENDERS),
  );

  const compare = figure(page, 'compare');
  await compare.pick('wasm-scalar');
  const times = recorded.timings
    .filter(({ contender, heat }) => contender === 'wasm-scalar' && heat !== 'workshop')
    .slice(-6)
    .map(({ median }) => median)
    .toSorted((a, b) => a - b);
  const widths = await compare.root
    .locator('i')
    .evaluateAll((bars) => bars.map(({ style }) => parseFloat(style.width)));
  expect(widths).toEqual(times.map((time) => expect.closeTo((100 * times[0]) / time, 2)));
});

test('results outlast a double click, other chapters, a reload and a cancelled race', async () => {
  const page = await visit('race?race.schemes=ml_kem768,ml_dsa44&race.products=ntt');
  const race = figure(page, 'race');
  await race.root.getByRole('button', { name: 'Start the race' }).dblclick();
  await finish(race);
  expect([await race.text('.tag'), await race.text('.notice')]).toEqual(['Yours Yours Yours', '']);
  const rows = await exported(race);
  expect(contenders(rows, 'ml_kem768', 'browser')).toEqual([...IN_BROWSERS, 'noble', 'WebCrypto']);
  expect(contenders(rows, 'ml_dsa44', 'browser')).toEqual([...IN_BROWSERS, 'noble']);
  expect(contenders(rows, 'ntt', 'browser')).toEqual(IN_BROWSERS);
  expect(contenders(rows, 'ntt', 'recorded')).toContain('native-scalar');
  for (const { lower_quartile_us: low, median_us: median, upper_quartile_us: high } of rows)
    expect(0 < low && low <= median && median <= high).toBe(true);
  const [, ...lines] = (await download(race, 'CSV')).trim().split('\r\n');
  expect(lines.map((line) => JSON.parse(`[${line}]`))).toEqual(rows.map(Object.values));

  await go(page, '');
  await go(page, 'race');
  await page.reload();
  // A worker that never answers, so that the heat cannot end before it is cancelled.
  await page.route('**/worker-*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await race.press('Start the race');
  await expect.poll(() => page.workers().length).toBe(1);
  expect(await race.text('.tag')).toBe('Running Waiting Waiting');
  expect(await figure(await secondTab(page, 'race'), 'race').text('.notice')).toBe('');
  await race.press('Cancel');
  await finish(race);
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await race.text('[data-heat=ml_kem768] .notice')).toMatch(/^Cancelled/);
  expect(await exported(race)).toEqual(rows);
});

test('noble is fetched only when it runs, and a heat that fails says so', async () => {
  const page = await visit('race?race.schemes=ml_dsa44&race.products=&race.peers=', {
    expected: /Failed to load resource/,
  });
  await page.context().route('**/assets/ml-dsa-*.js', (route) => route.abort());
  const race = figure(page, 'race');
  await race.press('Run ML-DSA-44');
  await finish(race);
  expect([await race.text('.tag'), await race.text('.notice')]).toEqual(['Yours', '']);
  await race.root.getByText('Choose heats').click();
  await race.pick('noble');
  await race.press('Run ML-DSA-44');
  await finish(race);
  expect(await race.text('.notice')).toMatch(/^This heat failed: .*ml-dsa/);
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

  test('the native backends are measured live, and a heat that found the server busy says so', async () => {
    const page = await visit('race?race.schemes=nttru768&race.products=ntt', {
      site,
      expected: /429/,
    });
    await page.route('**/race/nttru768', (route) => route.fulfill({ status: 429, body: 'busy' }));
    const race = figure(page, 'race');
    await race.press('Start the race');
    await finish(race);
    const rows = await exported(race);
    const native = (await availableBackends()).filter((name) => !IN_BROWSERS.includes(name));
    expect(contenders(rows, 'ntt', 'server')).toEqual(native);
    expect(contenders(rows, 'ntt', 'recorded')).toEqual([]);
    expect(await race.text('.notice')).toBe('The server did not time the native backends: busy');

    await page.route('**/race/ntt', (route) => route.fulfill({ status: 429, body: 'busy' }));
    await race.press('Run NTT');
    await finish(race);
    const earlier = await race.root.locator('[data-source=earlier] th').allTextContents();
    expect(earlier.toSorted()).toEqual(native.map((name) => `${name}†`).toSorted());
  });

  test("/race leads to its chapter, and React's development checks pass in all of them", async () => {
    const page = await visit('', { site });
    await page.goto(`${site}race`);
    await page.locator('#race').waitFor();
    for (const path of PATHS) {
      await go(page, path);
      expect(await page.locator('.notice').allTextContents()).toEqual([]);
    }
  });
});
