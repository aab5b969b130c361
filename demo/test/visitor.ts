// A visitor in Chromium. Any console error, or any request that leaves the site, fails the test.
import { chromium as launcher } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { CHROMIUM_FLAGS } from '../../test/support/browser.ts';
import { chromium } from '../../test/support/environment.ts';
import { CHAPTERS } from '../src/chapters.ts';

if (!chromium) throw new Error("The demo's tests need Chromium: set NTTKIT_CHROMIUM.");
const browser = await launcher.launch({ executablePath: chromium, args: CHROMIUM_FLAGS });
afterAll(() => browser.close());

export const PATHS = CHAPTERS.map(({ path }) => path);
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const loaded = (page) => page.locator('.figure, .contents, .notice').first().waitFor();

/** Follows a link in a page that is open already. */
export async function go(page, route) {
  await page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        addEventListener('hashchange', () => setTimeout(resolve));
        location.hash = hash;
      }),
    `#/${route}`,
  );
  await loaded(page);
}

/** `expected` matches the console's errors that a test brings about. `prepare` comes before the page. */
export async function visit(route, { site = inject('site'), expected, prepare, ...options } = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 900 }, ...options });
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  const faults = [];
  page.on(
    'console',
    (message) => ['error', 'warning'].includes(message.type()) && faults.push(message.text()),
  );
  page.on('pageerror', (error) => faults.push(`${error}`));
  page.on(
    'request',
    (request) =>
      /^(blob|data):/.test(request.url()) ||
      request.url().startsWith(site) ||
      faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults.filter((fault) => !expected?.test(fault))).toEqual([]);
  });
  await prepare?.(page);
  await page.goto(`${site}#/${route}`);
  await loaded(page);
  return page;
}

/** In the same browser, and so with the same storage. */
export async function secondTab(page, route) {
  const tab = await page.context().newPage();
  await tab.goto(`${page.url().split('#')[0]}#/${route}`);
  await loaded(tab);
  return tab;
}

export const numbersIn = (text) =>
  (
    text
      .replaceAll('−', '-')
      .replaceAll(/(\d),(\d)/g, '$1$2')
      .match(/-?\d+/g) ?? []
  ).map(Number);

export function figure(page, id) {
  const root = page.locator(`#${id}`);
  const numbers = async (selector) =>
    numbersIn((await root.locator(selector).allTextContents()).join(' '));
  return {
    root,
    numbers,
    press: (name) => root.getByRole('button', { name, exact: true }).click(),
    pick: (name) => root.locator('.pill').getByText(name, { exact: true }).click(),
    type: (label, text) => root.getByRole('textbox', { name: label, exact: true }).fill(text),
    typed: (label) => root.getByRole('textbox', { name: label, exact: true }).inputValue(),
    number: (label) => root.getByRole('spinbutton', { name: `${label}, as a number`, exact: true }),
    text: async (selector) => (await root.locator(selector).allTextContents()).join(' '),
    slider: (name) => root.getByRole('slider', { name, exact: true }),
    row: (name) => numbers(`tr:has(> th:text-is("${name}")) td`),
    stat: (name) => numbers(`dt:text-is("${name}") + dd`),
    formulas: (selector) => root.locator(`${selector} annotation`).allTextContents(),
    verdicts: async () =>
      (await root.locator('.verdict > :first-child').allTextContents()).join(''),
  };
}
