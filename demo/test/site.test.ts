// What holds for every page: access, size, bad input and dead ends.
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import { traceTransform } from 'nttkit/lab';
import { expect, inject, test } from 'vitest';
import { scaled } from '../../test/support/data.ts';
import { PATHS, PHONE, figure, go, visit } from './visitor.ts';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

const BUSY = {
  why: '?long.step=3&long.a=x',
  ntt: '?forward.step=6&inverse.ring=16-97',
  nussbaumer: '?rotations.step=7&counts.on=1',
  hard: '?system.step=4&system.noise=1',
  sampling: '?coins.step=8',
  processor: '?cpu.ring=ring_lwe_p2&cpu.example=encrypt&cpu.step=500',
  exchange: '?exchange.q=2047',
  'ml-kem': '?keys.size=real&again.alice=checking',
  nttru: '?decrypt.size=toy&invert.size=real',
  workshop: '?mulMod.code=let+x+=+"a"+%2B+1;+//+note',
  race: '?race.schemes=ml_kem768&race.products=ntt',
};

test.each([
  ['light, on a desktop', { colorScheme: 'light' }],
  ['dark, on a phone', { colorScheme: 'dark', ...PHONE }],
])(
  '%s: every page fits, its sliders have number fields, and axe finds nothing',
  async (_, options) => {
    const page = await visit('nowhere', { ...options, reducedMotion: 'reduce' });
    await page.addScriptTag({ path: AXE });
    for (const path of ['', ...PATHS]) {
      await go(page, path + (BUSY[path] ?? ''));
      const seen = await page.evaluate(async () => {
        for (const each of document.querySelectorAll('details')) each.open = true;
        const { violations } = await globalThis.axe.run({ resultTypes: ['violations'] });
        return {
          violations: violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          width: document.documentElement.scrollWidth,
          bare: document.querySelectorAll('.slider:not(:has([type=number]))').length,
        };
      });
      expect
        .soft({ path, ...seen })
        .toEqual({ path, violations: [], width: page.viewportSize().width, bare: 0 });
    }
  },
);

test('the first page runs a transform and lists the chapters, in under 150 KB', async () => {
  const bodies = [];
  const page = await visit('', {
    prepare: (blank) => blank.on('response', (response) => bodies.push(response.body())),
  });
  const live = figure(page, 'live');
  await expect.poll(() => live.text('p.caption')).not.toContain('butterfly 1 of');
  await live.root.locator('.twiddle').last().click();
  const { stages } = traceTransform({
    n: 8,
    q: 17,
    input: await live.numbers('[data-column="0"] text'),
  });
  expect(await live.numbers('[data-column="3"] text')).toEqual(scaled(stages[3].values, 1, 17));
  expect(
    await page
      .locator('.contents a')
      .evaluateAll((links) => links.map(({ hash }) => hash.slice(2))),
  ).toEqual(PATHS);
  const size = (await Promise.all(bodies)).reduce(
    (total, body) => total + gzipSync(body).length,
    0,
  );
  expect(size).toBeGreaterThan(50_000);
  expect(size).toBeLessThan(150_000);
});

test('it works by keyboard, and by touch', async () => {
  const page = await visit('');
  await page.getByRole('link', { name: 'The NTT, stage by stage' }).press('Enter');
  await expect
    .poll(() => page.evaluate('document.activeElement.textContent'))
    .toBe('The NTT, stage by stage');
  const network = figure(page, 'forward');
  await network.slider('Step').press('ArrowRight');
  expect(await network.numbers('output')).toEqual([2, 12]);
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  expect(await network.numbers('output')).toEqual([3, 12]);

  const phone = figure(await visit('ntt', PHONE), 'forward');
  await phone.root.locator('.twiddle').last().tap();
  expect(await phone.numbers('output')).toEqual([12, 12]);
});

test('reduced motion stops the animation, and the theme can be switched', async () => {
  const page = await visit('why');
  const style = (selector, name) =>
    page.evaluate(`getComputedStyle(document.querySelector('${selector}')).${name}`);
  expect(await style('.cell', 'transitionDuration')).not.toBe('0s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await style('.cell', 'transitionDuration')).toBe('0s');
  const light = await style('html', 'backgroundColor');
  await page.getByRole('button', { name: 'Go dark' }).click();
  expect(await style('html', 'backgroundColor')).not.toBe(light);
});

const BAD_LINKS = [
  ['nowhere%<b>', /no chapter/],
  ['why?long.step=9', /step = “9”.* from 0 to 3/],
  ['why?long.a=1,2,3,4,5', /takes 4 coefficients, not 5/],
  [`why?long.b=${'1'.repeat(5000)}`, /at most 400 characters/],
  ['why?long.a=<img/src=x>', /“<img\/src=x>” is not a whole number/],
  ['ntt?forward.ring=__proto__', /must be one of 4-17/],
  ['ntt?inverse.step=50', /goes up to 13/],
  ['ntt?map.kernel=ml-kem&map.index=1000&map.from=1023', /goes up to 255/],
  ['reduction?three.q=3329&three.w=5000', /goes up to 3328/],
  ['nussbaumer?counts.on=1,5', /some of 1, 2, 3, 4/],
  ['processor?cpu.program=<script>%E0%A4%A', /Line 1: .*<script>/],
  ['processor?cpu.step=99999', /goes up to/],
  ['exchange?exchange.k=1e3', /from 1 to 160/],
  ['race?race.schemes=rsa', /some of ml_kem512/],
  ['hard?plane.ux=2&plane.uy=-8', /no basis of the plane/],
  ['sampling?coins.step=40', /goes up to 8/],
  [`ml-kem?keys.message=${'é'.repeat(17)}`, /34 bytes, and only the first 32/],
  ['nttru?tree.leaf=200', /goes up to 3/],
  ['signatures?attempts.attempt=900&attempts.message=<b>', /goes up to/],
  ['signatures?exercises.seed=0', /from 1 to 999999/],
];

test('a bad link gets a message in place', async () => {
  const page = await visit('');
  for (const [route, message] of BAD_LINKS) {
    await go(page, route);
    expect((await page.locator('.notice').allTextContents()).join(' ')).toMatch(message);
    expect(await page.locator('.figure, .contents').count(), route).toBeGreaterThan(0);
    expect(await page.locator('main :is(img, script, b)').count(), route).toBe(0);
  }
  await go(page, 'ntt');
  expect(await figure(page, 'forward').text('.notice')).toBe('');
});

test('without WebAssembly, a chapter says so', async () => {
  const page = await visit('');
  await page.evaluate(
    'delete globalThis.WebAssembly; console.error = () => {}; location.hash = "#/reduction"',
  );
  expect(await page.getByRole('alert').textContent()).toMatch(/cannot be shown.*WebAssembly/);
});

test('a chapter’s address works without its #, on a static host', async () => {
  const page = await visit('');
  for (const typed of ['why', 'why/', 'why/index.html']) {
    await page.goto(`${inject('site')}${typed}?rotation.k=5`);
    await page.waitForURL(`${inject('site')}#/why?rotation.k=5`);
    expect(await figure(page, 'rotation').number('Power of X').inputValue()).toBe('5');
  }
});

test('a chapter that failed to load comes back, by a button or on the next visit', async () => {
  const page = await visit('', { expected: /Failed to (load resource|fetch)/ });
  async function fail(path) {
    await page.route('**/Chapter-*.js', (route) => route.abort());
    await go(page, path);
    expect(await page.getByRole('alert').textContent()).toMatch(/cannot be shown/);
    await page.unrouteAll();
  }
  await fail('why');
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.locator('#long').waitFor();

  await fail('hard');
  await go(page, 'why');
  await page.getByRole('link', { name: '5 Lattices' }).click();
  await page.locator('#plane').waitFor();
});
