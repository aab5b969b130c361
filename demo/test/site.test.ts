// What holds for every page: access, small screens, links and bad input.
import { createRequire } from 'node:module';
import { launch } from 'puppeteer-core';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { firefox } from '../../test/support/environment.ts';
import { EXAMPLES, assemble, inputsFor } from '../src/processor/programs.ts';
import { CHAPTERS, figure, visit } from './visitor.ts';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const BUSY = {
  why: '?long.step=3&long.a=x',
  ntt: '?forward.step=6&inverse.ring=16-97',
  nussbaumer: '?rotations.step=7&counts.on=1',
  processor: '?cpu.ring=ring_lwe_p2&cpu.example=encrypt&cpu.step=500',
  exchange: '?exchange.q=2047',
};

describe.each([
  ['light, on a desktop', { colorScheme: 'light' }],
  ['dark, on a phone', { colorScheme: 'dark', ...PHONE }],
])('%s', (_, options) => {
  test.each(['', ...CHAPTERS])(
    '/%s fits the screen, and axe finds nothing serious',
    async (path) => {
      const page = await visit(path + (BUSY[path] ?? ''), { ...options, reducedMotion: 'reduce' });
      await page.addScriptTag({ path: AXE });
      const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })');
      const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(
        page.viewportSize().width,
      );
    },
  );
});

test('the address carries the state to another visitor, and Reset clears it', async () => {
  const page = await visit('ntt');
  const network = figure(page, 'forward');
  await network.pick('Toy NTTRU');
  await network.type('Coefficients, constant term first', '5 -4 +3');
  await network.press('To the end');
  await expect.poll(() => page.url()).toContain('forward.step=');
  const copy = figure(await visit(page.url().split('#/')[1]), 'forward');
  expect(await copy.root.textContent()).toBe(await network.root.textContent());
  await network.press('Reset');
  await expect.poll(() => page.url()).toBe(`${inject('site')}#/ntt`);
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
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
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

test.each([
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
])('a bad link gets a message in place: %.50s', async (route, message) => {
  const page = await visit(route);
  expect(await page.locator('.notice').first().textContent()).toMatch(message);
  expect(await page.locator('.figure, .contents').count()).toBeGreaterThan(0);
  expect(await page.locator('main :is(img, script, b)').count()).toBe(0);
});

test('without WebAssembly, a chapter says so', async () => {
  const page = await visit('');
  await page.evaluate(
    'delete globalThis.WebAssembly; console.error = () => {}; location.hash = "#/reduction"',
  );
  expect(await page.getByRole('alert').textContent()).toMatch(/cannot be shown.*WebAssembly/);
});

test.skipIf(!firefox && !process.env.CI)(
  'every chapter runs in Firefox, and so does a race',
  async () => {
    const browser = await launch({ browser: 'firefox', executablePath: firefox });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    const faults = [];
    page.on('pageerror', (error) => faults.push(`${error}`));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    const texts = (selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent));
    const { steps } = assemble('toy', EXAMPLES.multiply.text, inputsFor('toy'));
    await page.goto(inject('site'));
    for (const [route, verdicts] of [
      ['why?long.step=3', '✓'],
      ['ntt?inverse.step=13', '✓✓✓'],
      ['reduction', '✓✓✓'],
      ['nussbaumer', '✓'],
      [`processor?cpu.example=multiply&cpu.step=${steps}`, '✓'],
      ['exchange', '✓✗✗✗'],
      ['race?race.schemes=ml_kem768&race.products=', ''],
    ]) {
      await page.evaluate((hash) => void (location.hash = hash), `#/${route}`);
      await expect
        .poll(async () => (await texts('.verdict > :first-child')).join(''))
        .toBe(verdicts);
    }
    await (await page.waitForSelector('.pill.main')).click();
    await page.waitForSelector('.chart[aria-label*=simd128][aria-label*=noble]');
    expect([...faults, ...(await texts('.notice'))]).toEqual([]);
  },
);
