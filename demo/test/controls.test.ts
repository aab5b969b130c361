// Controls do what is expected of them, and their results are in sight.
import { expect, test } from 'vitest';
import { PATHS, PHONE, figure, go, visit } from './visitor.ts';

const expectInSight = (locator) =>
  expect
    .poll(() =>
      locator.evaluate((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const ends = [left + 2, right - 2].map((x) =>
          document.elementFromPoint(x, (top + bottom) / 2),
        );
        return ends.every((end) => element.contains(end));
      }),
    )
    .toBe(true);

test('Next, and a chapter that was read to its end, open at the top', async () => {
  const page = await visit('nussbaumer');
  await page.locator('[rel=prev]').click();
  await page.locator('#three').waitFor();
  await page.locator('[rel=next]').click();
  await page.locator('#rotations').waitFor();
  expect(await page.evaluate('scrollY')).toBe(0);
  await page.getByRole('link', { name: '3 Reduction' }).click();
  await page.locator('#three').waitFor();
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('on a phone, errors, notices, Cancel and the chapter’s name are in sight', async () => {
  const page = await visit('hard?system.step=99&at=exercises', PHONE);
  await expectInSight(page.locator('.notice'));
  await go(page, 'processor');
  await figure(page, 'cpu').type('Program', `NONSENSE${'\nREAD M0'.repeat(80)}`);
  await page.locator('.editor').evaluate((editor) => editor.scrollIntoView());
  await expectInSight(page.locator('#cpu .notice'));
  for (const path of PATHS) {
    await go(page, path);
    await expectInSight(page.locator('header [aria-current]'));
  }
  await page.route('**/worker-*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await figure(page, 'race').press('Run Schoolbook');
  await expectInSight(page.getByRole('button', { name: 'Cancel' }));
});

test('the selected butterfly is in sight beside its player, and Tab in the header moves nothing', async () => {
  const page = await visit('ntt?forward.ring=16-97', { viewport: { width: 1280, height: 640 } });
  const network = figure(page, 'forward');
  await network.press('To the end');
  await expectInSight(network.root.locator('.twiddle.now'));
  const top = await page.evaluate('scrollY');
  await page.locator('.brand').focus();
  for (const key of ['Tab', 'Tab', 'Tab']) await page.keyboard.press(key);
  expect([top > 100, await page.evaluate('scrollY')]).toEqual([true, top]);
});

test('the wheel leaves a number alone, and a number that is too large leaves no part of it', async () => {
  const page = await visit('reduction?exercises.seed=8');
  const seed = figure(page, 'exercises').number('Seed');
  await seed.click();
  await page.mouse.wheel(0, -120);
  await expect.poll(() => page.evaluate('document.activeElement.type')).not.toBe('number');
  expect(await seed.inputValue()).toBe('8');

  const value = figure(page, 'three').number('Value a');
  await value.selectText();
  await value.pressSequentially('40000');
  await value.blur();
  expect(await value.inputValue()).toBe('9876');
});

test('Ctrl and the wheel zoom on the pointer', async () => {
  const page = await visit('ntt?at=map');
  const map = figure(page, 'map');
  const { x, y, width } = await map.root.locator('canvas').boundingBox();
  await page.mouse.move(x + 0.75 * width, y + 40);
  await page.keyboard.down('Control');
  for (let i = 0; i < 10; i++) await page.mouse.wheel(0, -25);
  await expect.poll(async () => Number(await map.number('Zoom').inputValue())).toBeGreaterThan(20);
  const [first, last] = await map.numbers('.axis > :is(:first-child, :last-child)');
  expect(Math.abs(first + 0.75 * (last + 1 - first) - 768)).toBeLessThan(3);
});

test('a slider runs from left to right in Arabic too', async () => {
  const rotation = figure(await visit('why', { locale: 'ar-EG' }), 'rotation');
  await rotation.slider('Power of X').press('ArrowRight');
  expect(await rotation.number('Power of X').inputValue()).toBe('4');
});

test('the real signatures are made in a worker, once typing pauses', async () => {
  const page = await visit('signatures', { prepare: (blank) => blank.clock.install() });
  const real = figure(page, 'real');
  await expect.poll(real.verdicts).toBe('✓');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  let workers = 0;
  page.on('worker', () => workers++);
  await real.root.getByRole('textbox').pressSequentially(' and a bun');
  expect(await real.verdicts()).toBe('');
  await page.clock.resume();
  await expect.poll(real.verdicts).toBe('✓');
  expect(workers).toBe(1);
});
