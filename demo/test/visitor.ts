// A visitor in Chromium. Any console error, or any request that leaves the site, fails the test.
import { chromium as launcher } from 'playwright-core';
import { afterAll, expect, inject, onTestFinished } from 'vitest';
import { CHROMIUM_FLAGS } from '../../test/support/browser.ts';
import { chromium } from '../../test/support/environment.ts';

if (!chromium) throw new Error("The demo's tests need Chromium: set NTTKIT_CHROMIUM.");
const browser = await launcher.launch({ executablePath: chromium, args: CHROMIUM_FLAGS });
afterAll(() => browser.close());

export const CHAPTERS = ['why', 'ntt', 'reduction', 'nussbaumer', 'processor', 'exchange', 'race'];

export async function visit(route, { site = inject('site'), ...options } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, ...options });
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
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${site}#/${route}`, { timeout: 120_000 });
  await page.locator('.figure, .contents, .notice').first().waitFor({ timeout: 120_000 });
  return page;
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
    slider: (name) => root.getByRole('slider', { name, exact: true }),
    row: (name) => numbers(`tr:has(> th:text-is("${name}")) td`),
    stat: (name) => numbers(`dt:text-is("${name}") + dd`),
    formulas: (selector) => root.locator(`${selector} annotation`).allTextContents(),
    verdicts: async () =>
      (await root.locator('.verdict > :first-child').allTextContents()).join(''),
  };
}
