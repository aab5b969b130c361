// Newer work is never overwritten: by Back, by another tab, by a link or by a reload.
import { expect, inject, test } from 'vitest';
import { figure, go, secondTab, visit } from './visitor.ts';

const answersIn = (page) =>
  Promise.all([1, 2].map((number) => figure(page, 'exercises').typed(`Answer ${number}`)));

test('Back does not bring an older chapter back', async () => {
  const page = await visit('why');
  const exercises = figure(page, 'exercises');
  await exercises.type('Answer 1', '1');
  await go(page, 'ntt');
  await go(page, 'why');
  await exercises.type('Answer 2', '2');
  await page.goBack();
  await page.goBack();
  await page.locator('#long').waitFor();
  expect(await answersIn(page)).toEqual(['1', '2']);
});

test('a second tab keeps the first one’s answers and program, and shows them', async () => {
  const first = await visit('processor');
  const second = await secondTab(first, 'processor');
  await figure(first, 'cpu').type('Program', 'LOAD M3, a\nREAD M3');
  await figure(first, 'exercises').type('Answer 1', '11');
  await figure(second, 'cpu').press('To the end');
  await figure(second, 'exercises').type('Answer 2', '22');
  await second.reload();
  for (const page of [first, second]) {
    await expect.poll(() => answersIn(page)).toEqual(['11', '22']);
    expect(await figure(page, 'cpu').typed('Program')).toBe('LOAD M3, a\nREAD M3');
  }
});

test('a link changes only its own figure, and saves nothing over work', async () => {
  const page = await visit('why');
  const [long, rotation] = ['long', 'rotation'].map((id) => figure(page, id));
  const state = async () => [
    await long.typed('b, constant term first'),
    await rotation.number('Power of X').inputValue(),
  ];
  await long.type('b, constant term first', '7 7');
  await rotation.number('Power of X').fill('1');
  await go(page, 'why?rotation.k=6&at=rotation');
  await page.reload();
  expect(await state()).toEqual(['7 7', '6']);
  await go(page, 'why?at=rotation');
  expect(await state()).toEqual(['7 7', '3']);
  await go(page, 'why?exercises.seed=9');
  expect(await state()).toEqual(['7 7', '1']);

  await go(page, 'why?long.b=1');
  await long.type('b, constant term first', '1 2');
  await long.press('Undo');
  expect(await long.typed('b, constant term first')).toBe('7 7');
});

test('each seed keeps its answers, with their marks and hints, through a sudden reload', async () => {
  const page = await visit('why');
  const exercises = figure(page, 'exercises');
  await exercises.type('Answer 1', '1 1 1 1');
  await page.keyboard.press('Enter');
  await exercises.root.locator('summary').first().click();
  await exercises.press('Other numbers');
  expect(await answersIn(page)).toEqual(['', '']);
  await exercises.type('Answer 2', '5');
  await page.reload();
  expect(await answersIn(page)).toEqual(['', '5']);
  await exercises.number('Seed').fill('1');
  expect([await answersIn(page), await exercises.verdicts()]).toEqual([['1 1 1 1', ''], '✗']);
  expect(await exercises.root.locator('details[open]').count()).toBe(1);
  await exercises.press('Reset');
  expect(await answersIn(page)).toEqual(['', '']);
  await exercises.press('Undo');
  expect(await answersIn(page)).toEqual(['1 1 1 1', '']);
});

test('what format 2 saved opens whole, with its Undo', async () => {
  const page = await visit('');
  const saved = {
    'work why': 'long.b=4+4&exercises.seed=5&exercises.answer2=3+3&rotation.k=2',
    'undo why long': ['long.b=8+8'],
    'undo why exercises': ['exercises.answer1=9+10+10+10'],
  };
  const prefix = `nttkit ${new URL(inject('site')).pathname} `;
  for (const [key, value] of Object.entries(saved))
    await page.evaluate(
      (pair) => localStorage.setItem(...pair),
      [prefix + key, JSON.stringify(value)],
    );
  await go(page, 'why');
  await page.reload();
  const [long, exercises] = ['long', 'exercises'].map((id) => figure(page, id));
  expect(await answersIn(page)).toEqual(['', '3 3']);
  expect([
    await long.typed('b, constant term first'),
    await exercises.number('Seed').inputValue(),
  ]).toEqual(['4 4', '5']);
  await long.press('Undo');
  await exercises.press('Undo');
  expect([await long.typed('b, constant term first'), await answersIn(page)]).toEqual([
    '8 8',
    ['9 10 10 10', ''],
  ]);
  await exercises.number('Seed').fill('5');
  expect(await answersIn(page)).toEqual(['', '3 3']);
});
