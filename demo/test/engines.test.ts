// A visit in Firefox and in WebKit: every chapter, a drag, the workshop, kept work and a race.
import { expect, inject, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../test/support/browser.ts';
import { firefox, webkit } from '../../test/support/environment.ts';
import { launchWebKit } from '../../test/support/webkit.ts';
import { CHAPTERS } from '../src/chapters.ts';
import { EXAMPLES, assemble, inputsFor } from '../src/processor/programs.ts';
import { solved } from './solved.ts';

const { steps } = assemble('toy', EXAMPLES.multiply.text, inputsFor('toy'));

const STOPS = {
  why: ['long.step=3', '✓'],
  ntt: ['inverse.step=13', '✓✓✓'],
  reduction: ['three.q=3329', '✓✓✓'],
  nussbaumer: ['counts.n=64', '✓'],
  hard: ['system.step=4&system.noise=1', '✓✗✓'],
  sampling: ['coins.step=8', '✓'],
  processor: [`cpu.example=multiply&cpu.step=${steps}`, '✓'],
  exchange: ['flip.bit=5', '✓✗✗✗'],
  'ml-kem': ['keys.size=real', '✓✓✓✓✓✗✓'],
  nttru: ['invert.size=real', '✓✓✓'],
  signatures: ['real.set=65', '✗✗✓'],
  workshop: ['inputs.seed=3', ''],
  race: ['race.schemes=ml_kem768&race.products=', ''],
};

/** Code that tries the site's own server, and storage. */
const REACHING = `let count = 0;
  try { const ask = new XMLHttpRequest(); ask.open('GET', '${inject('site')}', false); ask.send(); count++; } catch {}
  try { importScripts('${inject('site')}probe.js'); count++; } catch {}
  try { indexedDB.open('any'); count++; } catch {}
  throw 'origin ' + origin + ' reached ' + (count || 'nothing');`;

/** Returns the errors that the page met on the way. */
async function tour(tab, drag) {
  const texts = (selector) =>
    tab.evaluate(
      (all) => Array.from(document.querySelectorAll(all), (each) => each.textContent).join(''),
      selector,
    );
  const go = (route) => tab.evaluate((hash) => void (location.hash = hash), `#/${route}`);
  await tab.goto(inject('site'));
  await expect.poll(() => texts('#live [data-column="1"]')).not.toBe('');
  await tab.evaluate(() => {
    globalThis.faults = [];
    addEventListener('error', ({ message }) => faults.push(message));
    addEventListener('unhandledrejection', ({ reason }) => faults.push(`${reason}`));
  });

  for (const { path } of CHAPTERS) {
    const [query, verdicts] = STOPS[path];
    await go(`${path}?${query}`);
    await expect
      .poll(async () => [
        await tab.evaluate('document.activeElement.id'),
        await texts('.verdict > :first-child'),
        await texts('.notice'),
      ])
      .toEqual([query.split('.')[0], verdicts, '']);
  }
  await tab.evaluate("document.querySelector('.pill.main').click()");
  await expect.poll(() => texts('.heat [data-source=browser] th')).toMatch(/(?=.*simd128).*noble/);

  for (const [body, verdict] of [
    ['\nreturn missing;', /Line 2: ReferenceError/],
    ['for (;;);', /stopped after/],
    [REACHING, /origin null reached nothing/],
    [undefined, /✓ All/],
  ]) {
    const mulMod = body && `function mulMod() { ${body} }`;
    await go(`${solved({ mulMod })}&at=multiply`);
    await expect
      .poll(() => texts('#mulMod .cm-content'))
      .toContain(body?.trim().slice(0, 9) ?? 'rest');
    await tab.evaluate("document.querySelector('#multiply .pill.main').click()");
    await expect.poll(() => texts('#multiply .verdict')).toMatch(new RegExp(verdict.source, 'i'));
  }

  await go('hard?at=plane');
  await expect.poll(() => tab.evaluate('document.activeElement.id')).toBe('plane');
  const [from, to] = await tab.evaluate(() => {
    const [handle, plane] = ['.handle.t', '.plane'].map((each) =>
      document.querySelector(each).getBoundingClientRect(),
    );
    const points = [
      [handle.x + handle.width / 2, handle.y + handle.height / 2],
      [plane.x + (plane.width * (17 + 3)) / 34, plane.y + (plane.width * (17 - 9)) / 34],
    ];
    return points.map((point) => point.map(Math.round));
  });
  await drag(from, to);
  const target = () => tab.evaluate("document.querySelector('.handle.t')?.ariaLabel");
  await expect.poll(target).toContain('at (3, 9)');
  const faults = await tab.evaluate('faults');

  await tab.evaluate('location.reload()');
  await expect.poll(() => tab.evaluate('typeof faults')).toBe('undefined');
  await expect.poll(target).toContain('at (3, 9)');
  await go('why');
  await expect.poll(() => texts('#long output')).toContain('Reduce modulo 17');
  await tab.evaluate('history.back()');
  await expect.poll(target).toContain('at (3, 9)');
  return faults;
}

test.skipIf(!firefox && !process.env.CI)('in Firefox', async () => {
  const browser = await launchBrowser(firefox, 'firefox');
  onTestFinished(() => browser.close());
  const tab = await browser.newPage();
  await tab.setViewport({ width: 1280, height: 900 });
  async function drag(from, to) {
    await tab.mouse.move(...from);
    await tab.mouse.down();
    await tab.mouse.move(...to, { steps: 3 });
    await tab.mouse.up();
  }
  expect(await tour(tab, drag)).toEqual([]);
});

test.skipIf(!webkit && !process.env.CI)('in WebKit', async () => {
  const browser = await launchWebKit(webkit);
  onTestFinished(() => browser.close());
  await browser.command('POST', '/window/rect', { width: 1280, height: 1000 });
  const move = ([x, y]) => ({ type: 'pointerMove', x, y, duration: 50 });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const drag = (from, to) =>
    browser.command('POST', '/actions', {
      actions: [{ type: 'pointer', id: 'mouse', actions: [move(from), down, move(to), up] }],
    });
  expect(await tour(browser, drag)).toEqual([]);
});
