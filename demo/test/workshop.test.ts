// The workshop, worked with the usual mistakes and with code that misbehaves.
import { expect, inject, test } from 'vitest';
import { NAMES, STEPS } from '../src/workshop/steps.ts';
import { solved } from './solved.ts';
import { figure, go, visit } from './visitor.ts';

async function run(page, name) {
  const step = figure(page, name);
  await step.press('Run');
  await step.root.locator('.verdict').waitFor();
  return step.text('.verdict');
}

async function write(page, name, code) {
  await figure(page, name).root.getByRole('textbox').fill(code);
  return run(page, name);
}

const changed = (name, from, to) => {
  expect(STEPS[name].solution).toContain(from);
  return STEPS[name].solution.replace(from, to);
};

test('every stub fails, every solution passes, and the product joins the race', async () => {
  const page = await visit('workshop?inputs.seed=7');
  for (const name of NAMES) {
    const step = figure(page, name);
    expect(await run(page, name)).toMatch(/^✗.*where nttkit has/);
    await step.root.getByText('Show a solution').click();
    await step.press('Use this solution');
    expect(await run(page, name)).toMatch(/^✓ All \d\d cases agree/);
  }
  await page.getByRole('link', { name: 'Race it' }).click();
  const race = figure(page, 'race');
  await race.press('Start the race');
  await expect
    .poll(() => race.text('[data-source=browser] th'))
    .toMatch(/(?=.*simd128)(?=.*js).*Yours/);
  expect(await race.text('.notice')).toBe('');
});

test('the usual slips are named', async () => {
  const page = await visit(solved());
  for (const [name, from, to, words] of [
    ['mulMod', 'rest < 0 ? rest + q : rest', 'rest', /negative remainder/],
    ['mulMod', '(a % q) * (b % q)', 'a * b', /passed 2⁵³/],
    ['mulMod', '(a % q) * (b % q)', 'Math.imul(a, b)', /only 32 bits/],
    ['mulMod', 'return', '', /Is a return missing/],
    ['butterfly', '- t + q', '- t', /negative remainder/],
    ['butterfly', '(u + t) % q', 'u + t', /not yet reduced/],
    ['forward', 'return a', 'return [0, 4, 2, 6, 1, 5, 3, 7].map((i) => a[i])', /bit-reversed/],
    ['forward', 'let k = 1', 'let k = 2', /run past the end/],
    ['inverse', 'q - (q - 1) / n', '1', /1\/n is missing/],
    ['inverse', 'q - (q - 1) / n', '1 / 3', /multiplying by an inverse/],
    ['inverse', 'mulMod(x - y, overW, q)', '((x - y + q) * overW * (q + 1)) % q', /passed 2⁵³/],
    ['multiply', 'inverse(slots, inverses, q)', 'slots', /Transform them back/],
  ]) {
    expect(await write(page, name, changed(name, from, to))).toMatch(words);
    await figure(page, name).root.getByRole('textbox').fill(STEPS[name].solution);
  }
  await write(page, 'mulMod', STEPS.mulMod.stub);
  expect(await write(page, 'butterfly', changed('butterfly', '% q,', ','))).toMatch(/Step 1 does/);
});

test('a wrong transform is shown at its first wrong butterfly, with both values', async () => {
  const page = await visit(solved());
  const lit = (step) => step.root.locator('.twiddle.now').getAttribute('aria-label');
  const forward = figure(page, 'forward');
  await write(page, 'forward', changed('forward', 'zetas[k++]', 'zetas[k === 3 ? k++ - 1 : k++]'));
  expect(await lit(forward)).toBe('×15: stage 2, rows 4 and 6');
  const [u, v] = await forward.numbers('.chip');
  const both = (w) => [(u + w * v) % 17, (u + (17 - w) * v) % 17];
  expect([await forward.row('nttkit'), await forward.row('Yours')]).toEqual([both(15), both(9)]);

  await write(page, 'forward', changed('forward', 'gap >= 1', 'gap > 1'));
  expect([await lit(forward), await forward.text('td.v')]).toEqual([
    '×3: stage 3, rows 0 and 1',
    'not written not written',
  ]);
  await write(page, 'inverse', changed('inverse', 'x - y', 'y - x'));
  expect(await lit(figure(page, 'inverse'))).toBe('×6: stage 1, rows 0 and 1');
});

test('errors have line numbers, output stays text, and an endless loop is stopped', async () => {
  const page = await visit(solved());
  const product = (body) => write(page, 'mulMod', `function mulMod(a, b, q) {\n\n${body}\n}`);
  expect(await product('return a * ;')).toMatch(/Line 3: SyntaxError/);
  expect(await product('return missing;')).toMatch(/Line 3: ReferenceError: missing/);
  expect(await run(page, 'forward')).toMatch(/Step 1, line 3: ReferenceError/);
  expect(await product('console.log("<b>", [a > 0]); throw Error("<img src=x>")')).toMatch(/<img/);
  expect(await figure(page, 'mulMod').text('.printed')).toBe('<b> [true]');
  expect(await page.locator('main :is(b, img:not(.cm-widgetBuffer))').count()).toBe(0);
  expect(await write(page, 'mulMod', '')).toMatch(/no function called mulMod/);
  expect(await product('for (;;) console.log(1);')).toMatch(/stopped after 5 seconds/);
  await expect.poll(() => [page.workers().length, page.frames().length]).toEqual([0, 1]);
  expect(await write(page, 'mulMod', STEPS.mulMod.solution)).toMatch(/^✓/);
});

test('a link runs nothing, and code reaches neither the network, the page nor storage', async () => {
  const page = await visit(solved(), { expected: /Content Security Policy/ });
  await go(page, 'race?race.schemes=&race.products=workshop');
  const race = figure(page, 'race');
  await race.press('Start the race');
  await race.root.getByRole('progressbar').waitFor({ state: 'detached' });
  expect([await race.text('.bars th'), page.frames().length]).toEqual([
    expect.not.stringContaining('Yours'),
    1,
  ]);

  await go(page, 'workshop');
  const own = `${inject('site')}index.html`;
  const attempts = [
    `{ const request = new XMLHttpRequest(); request.open('GET', '${own}', false); request.send(); }`,
    `importScripts('${inject('site')}probe.js')`,
    'document.title',
    'localStorage.length',
    'indexedDB.open("any")',
  ];
  const lines = attempts.map((code) => `try { ${code}; console.log('reached'); } catch {}`);
  await write(page, 'mulMod', `function mulMod() { ${lines.join('\n')} console.log(origin); }`);
  expect(await figure(page, 'mulMod').text('.printed')).toBe('null');
});
