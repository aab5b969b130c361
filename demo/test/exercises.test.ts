import { expect, test } from 'vitest';
import { range } from '../../test/support/data.ts';
import { CHAPTERS } from '../src/chapters.ts';
import { mark } from '../src/exercises/exercise.ts';
import { randomFrom } from '../src/random.ts';
import { figure, go, visit } from './visitor.ts';

const PATHS = CHAPTERS.map(({ path }) => path).filter((path) => path !== 'workshop');

/** For seed 1, worked out from the questions' words alone. A teacher's link must keep its answers. */
const ANSWERS = {
  why: ['9 10 10 10', '7, −4, −5, −4'],
  ntt: ['9 -1', '(2, 1, 4, 1)', '16'],
  reduction: ['2938', '3'],
  nussbaumer: ['3 -2 14 13', '1085'],
  hard: ['-6 15', '2 6', '16 -20 -3 -15'],
  sampling: ['-1', '6', '2 3 5'],
  processor: ['9216'],
  exchange: ['41 35', '51205'],
  'ml-kem': ['8 1665', '0 1 0 0', '1568'],
  nttru: ['7 37', '6 11 5', '0 -1 -1 0'],
  signatures: ['-6 -4 15 -10', '-3', '25'],
  race: ['1048576 16384', '67 60'],
};

async function answer(exercises, number, text) {
  await exercises.type(`Answer ${number}`, text);
  await exercises.root.page().keyboard.press('Enter');
}

/** The processor's second exercise is done on the processor, by its hint. */
async function fourthPower(page) {
  const cpu = figure(page, 'cpu');
  const products = 'CMULT M0, M0, M1\n'.repeat(3);
  await cpu.type(
    'Program',
    `LOAD M0, a\nLOAD M1, a\nFNTT M0, M1\n${products}REARRANGE M0\nINTT M0\nREAD M0`,
  );
  await cpu.press('To the end');
  return (await cpu.numbers('.output code')).slice(0, 2).join(' ');
}

test('every chapter ends with exercises, which take the right answers', async () => {
  const page = await visit('');
  const exercises = figure(page, 'exercises');
  for (const path of PATHS) {
    await go(page, path);
    const answers = [...ANSWERS[path], ...(path === 'processor' ? [await fourthPower(page)] : [])];
    expect(await page.locator('.figure').last().getAttribute('id')).toBe('exercises');
    expect(await exercises.root.locator('li').count()).toBe(answers.length);
    for (const [i, text] of answers.entries()) await answer(exercises, i + 1, text);
    expect(await exercises.verdicts(), `${path}: ${await exercises.text('.question')}`).toBe(
      '✓'.repeat(answers.length),
    );
  }
});

test('a wrong answer is told why, a hint opens, and the seed in the link picks the numbers', async () => {
  const page = await visit('why');
  const exercises = figure(page, 'exercises');
  for (const [text, why] of [
    ['9 10 11 10', 'look again at number 3 of 4'],
    ['9 10', 'is 4 numbers, and this has 2'],
    ['nine', '“nine” is not a whole number'],
    ['', 'this has 0'],
  ]) {
    await answer(exercises, 1, text);
    expect(await exercises.text('.verdict')).toMatch(new RegExp(`^✗.*${why}`));
  }
  await exercises.root.getByText('Hint').first().click();
  expect(await exercises.root.locator('details').first().innerText()).toContain('wraps around');

  const first = await exercises.text('.question');
  await exercises.number('Seed').fill('77');
  const other = await exercises.text('.question');
  expect(other).not.toBe(first);
  expect(await figure(await visit('why?exercises.seed=77'), 'exercises').text('.question')).toBe(
    other,
  );
});

test.each(PATHS)('in /%s, any seed gives exercises with whole answers and a hint', async (path) => {
  const { exercises } = await import(`../src/${path}/exercises.ts`);
  for (const exercise of range(50).flatMap((seed) => exercises(randomFrom('exercises', seed)))) {
    const right = Array.from(exercise.answer);
    expect(`${exercise.question} ${exercise.hint}`).not.toMatch(/undefined|NaN|-\d/);
    expect(mark(exercise, right.join(' ')), exercise.question).toEqual([true, 'Right.']);
    expect(mark(exercise, right.with(0, right[0] + 1).join(' '))).toEqual([
      false,
      expect.stringMatching(/^Not yet[.:] \S/),
    ]);
    // Only a modulus that the question names may excuse a difference.
    const named = exercise.modulus && `${exercise.modulus}|same ring`;
    expect(exercise.question).toMatch(new RegExp(named ?? ''));
    for (const [slip] of exercise.slips) expect(slip).toHaveLength(right.length);
  }
});

test.each([
  ['nttru', 2, '21 17 -31 -15', /centred. Now take each modulo 3/],
  ['nttru', 2, '0 2 2 0', /Write 2 as −1/],
  ['signatures', 2, '27', /the ends are out/],
  ['signatures', 2, '23', /too small/],
  ['ntt', 0, '-1 9', /opposite order/],
])('in /%s, exercise %i does not take %s', async (path, index, typed, why) => {
  const { exercises } = await import(`../src/${path}/exercises.ts`);
  const exercise = exercises(randomFrom('exercises', 1))[index];
  expect(mark(exercise, typed)).toEqual([false, expect.stringMatching(why)]);
});

test('the signatures chapter’s own rule answers its last exercise', async () => {
  const page = await visit('signatures');
  const numbersOf = (text) => /γ = (\d+)/.exec(text)[1] - /β = (\d+)/.exec(text)[1];
  const [story, question] = [
    await figure(page, 'edges').text('.story'),
    (await figure(page, 'exercises').text('li:last-child .question')).replaceAll('\u00A0', ' '),
  ];
  expect(story).toContain(`Those ${2 * numbersOf(story) - 1} values`);
  expect(`${2 * numbersOf(question) - 1}`).toBe(ANSWERS.signatures[2]);
});
