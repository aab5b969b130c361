// Works the chapters from the hard problem to ML-KEM, NTTRU and ML-DSA.
import { ml_kem1024_p384, ml_kem768, ml_kem768_p256, ml_kem768_x25519 } from 'nttkit';
import { createProcessor, nttruFailure } from 'nttkit/lab';
import { createRing } from 'nttkit/ring';
import { describe, expect, test } from 'vitest';
import { hex, range, scaled } from '../../test/support/data.ts';
import { centred, seedBytes } from '../src/numbers.ts';
import { gaussianSamples, walk } from '../src/sampling/samplers.ts';
import { figure, visit } from './visitor.ts';

test('why it is hard: rounding misses in a thin basis, noise defeats elimination, and a is a matrix', async () => {
  const page = await visit('hard');
  const plane = figure(page, 'plane');
  expect([await plane.stat('Rounded'), await plane.verdicts()]).toEqual([[-1, 1, -6, 3], '✓']);
  await plane.pick('Long and thin');
  expect([await plane.stat('Area of a cell'), await plane.verdicts()]).toEqual([[21], '✗']);
  expect(await plane.text('.verdict')).toContain('lands 3.6 away, and misses (−6, 3) at 2.2');
  // The picture is 34 units across.
  const picture = plane.root.locator('.plane');
  const { width } = await picture.boundingBox();
  const targetPosition = { x: (width * (17 - 4)) / 34, y: (width * (17 + 5)) / 34 };
  await plane.root.locator('.handle.v').dragTo(picture, { targetPosition });
  await plane.root.locator('.handle.v').press('ArrowUp');
  expect([
    await plane.number('x of v').inputValue(),
    await plane.number('y of v').inputValue(),
  ]).toEqual(['-4', '-4']);
  expect(await plane.stat('Area of a cell')).toEqual([9 * 4 - 6 * 4]);

  const system = figure(page, 'system');
  const secret = await system.stat('The secret');
  await system.number('Noise').fill('1');
  for (const i of range(4)) {
    const row = await system.row(`Row ${i}`);
    const side = secret.reduce((total, x, j) => total + x * row[j], row[5]);
    expect(centred([side], 97)).toEqual([row[4]]);
  }
  await system.press('To the end');
  expect(await system.verdicts()).toBe('✗');
  expect((await system.stat('Largest error'))[0]).toBeGreaterThan(10);
  await system.number('Noise').fill('0');
  expect([await system.numbers('td.u'), await system.verdicts()]).toEqual([secret, '✓']);

  const matrix = figure(page, 'matrix');
  await matrix.type('a', '1 2 3 4 5 6 7 8');
  await matrix.type('s', '1 1');
  expect(await matrix.row('X²')).toEqual([3, 2, 1, -8, -7, -6, -5, -4, 5]);
  expect(await matrix.verdicts()).toBe('✓');
});

describe('sampling', () => {
  test('the drawn tree leads to what the library drew, also below its tables', () => {
    const samples = gaussianSamples(1);
    expect(samples.map(({ coins }) => walk(coins).magnitude)).toEqual(
      samples.map(({ value }) => Math.abs(value)),
    );
    expect(samples.some(({ depth }) => depth > 13)).toBe(true);
  });

  test('a walk ends at a leaf, and only its time tells of its value', async () => {
    const page = await visit('sampling');
    const coins = figure(page, 'coins');
    const program = 'GAUSSIAN-LOAD M0\nREAD M0';
    const { outputs } = createProcessor({
      ring: 'ring_lwe_p1',
      program,
      coins: seedBytes(32, 1),
    }).run();
    for (const sample of [7, gaussianSamples(1, 256).findIndex(({ depth }) => depth > 8)]) {
      await coins.number('Sample').fill(`${sample}`);
      const [value] = centred([outputs[0].coefficients[sample]], 7681);
      expect(await coins.numbers('.result text')).toEqual([Math.abs(value)]);
      expect([await coins.numbers('.verdict'), await coins.verdicts()]).toEqual([[value], '✓']);
    }

    const stopwatch = figure(page, 'stopwatch');
    const [slow, binomial] = await stopwatch.stat('Size 10 or more');
    await stopwatch.pick('A fast sample');
    const [fast, unchanged] = await stopwatch.stat('Size 10 or more');
    expect(slow).toBeGreaterThan(5 * fast);
    expect(unchanged).toBe(binomial);
  });
});

describe('ML-KEM', () => {
  test('a typed message goes there and back, as a toy and as the standard', async () => {
    const page = await visit('ml-kem');
    const [keys, encrypt, compress, decrypt] = ['keys', 'encrypt', 'compress', 'decrypt'].map(
      (id) => figure(page, id),
    );
    const ring = createRing({ n: 8, q: 257 });
    const product = async (a, s) => ring.multiply(await keys.row(a), await keys.row(s));
    expect(await keys.row('t₀')).toEqual([
      ...ring.add(
        ring.add(await product('A₀₀', 's₀'), await product('A₀₁', 's₁')),
        await keys.row('e₀'),
      ),
    ]);
    const typed = 'Añejo <b>';
    await encrypt.type('Your message', typed);
    expect(await encrypt.row('μ')).toEqual([129, 0, 0, 0, 0, 0, 129, 0]);
    const v = await encrypt.row('v');
    expect(await compress.row('Sent')).toEqual(v.map((x) => Math.round((8 * x) / 257) % 8));
    expect(await decrypt.row('Bits')).toEqual([1, 0, 0, 0, 0, 0, 1, 0]);
    expect([await decrypt.text('q'), await decrypt.verdicts()]).toEqual([typed, '✓']);

    await decrypt.pick('ML-KEM-768');
    const message = new Uint8Array(32);
    new TextEncoder().encodeInto(typed, message);
    const { sharedSecret } = ml_kem768.encapsulate(
      ml_kem768.keygen(seedBytes(64, 1)).publicKey,
      message,
    );
    expect([await decrypt.text('q'), await decrypt.text('.digits')]).toEqual([
      typed,
      hex(sharedSecret),
    ]);
    expect(await Promise.all([keys, compress, decrypt].map((each) => each.verdicts()))).toEqual([
      '✓',
      '✓',
      '✓✓',
    ]);
    expect(await compress.stat('Bytes sent')).toEqual([1088]);
    // On the last circle, the ones and only they lie in the lower half.
    const heights = async (kind) =>
      (await decrypt.root.locator(`.dials .${kind}`).last().getAttribute('d'))
        .match(/\S+(?=h0)/g)
        .map(parseFloat);
    const [ones, zeros] = [await heights('ones'), await heights('zeros')];
    expect([
      ones.length + zeros.length,
      ones.every((y) => y > 0),
      zeros.every((y) => y < 0),
    ]).toEqual([256, true, true]);
  });

  test('the budget runs out, a trusting Alice loses her secret, and a hybrid needs both halves', async () => {
    const page = await visit('ml-kem');
    const budget = figure(page, 'budget');
    expect([await budget.stat('Budget'), await budget.verdicts()]).toEqual([[832], '✓']);
    await budget.number('Bits of u').fill('5');
    expect([await budget.stat('Bytes sent'), await budget.verdicts()]).toEqual([
      [3 * 32 * 5 + 128],
      '✗',
    ]);
    expect((await budget.row('All together'))[1]).toBeGreaterThan(832);

    const again = figure(page, 'again');
    expect(await again.row('Eve’s guess')).toEqual(await again.row('Secret s₀'));
    expect(await again.text('.verdict')).toContain('256 of the 256');
    await again.pick('Encrypts again');
    expect(await again.verdicts()).toBe('✓');

    const hybrid = figure(page, 'hybrid');
    await hybrid.pick('ML-KEM, by a new attack or a bug');
    for (const [name, kem] of [
      ['With P-256', ml_kem768_p256],
      ['With P-384', ml_kem1024_p384],
      ['X-Wing', ml_kem768_x25519],
    ]) {
      await hybrid.pick(name);
      const { publicKey } = kem.keygen(seedBytes(kem.lengths.seed, 1));
      const secret = hex(
        kem.encapsulate(publicKey, seedBytes(kem.lengths.msgRand, 2)).sharedSecret,
      );
      expect((await hybrid.root.locator('.digits').allTextContents()).slice(2)).toEqual([
        secret,
        secret,
      ]);
    }
    expect(await hybrid.verdicts()).toBe('✗');
    await hybrid.pick('The curve, by a quantum computer');
    expect(await hybrid.verdicts()).toBe('✓');
  });
});

test('NTTRU: the tree, the inverse block by block, and decryption', async () => {
  const page = await visit('nttru');
  const real = 'NTTRU: n = 768, q = 7681';
  const tree = figure(page, 'tree');
  await tree.number('Leaf').fill('2');
  expect([await tree.text('td.u, td.now'), await tree.verdicts()]).toEqual(['X⁶ − 10 X³ − 6', '✓']);
  await tree.pick(real);
  await tree.slider('Leaf').press('End');
  expect([await tree.root.locator('tbody tr').count(), await tree.verdicts()]).toEqual([8, '✓']);

  const invert = figure(page, 'invert');
  await invert.type('f, constant term first', '3 1');
  await invert.press('To the end');
  expect(await invert.row('Partner')).toEqual([9, 10, 1]);
  expect(await invert.text('.blocks .now strong')).toBe('(6, 11, 5)');
  const inverse = (await invert.numbers('.verdict')).slice(1, 13);
  const one = createRing({ n: 12, q: 13, polynomial: 'trinomial' }).multiply(inverse, [
    3,
    1,
    ...Array(10).fill(0),
  ]);
  expect([...one]).toEqual([1, ...Array(11).fill(0)]);
  await invert.type('f, constant term first', '−2 0 0 1');
  expect(await invert.text('.verdict')).toContain('Block 0 is zero');
  await invert.pick(real);
  expect(await invert.verdicts()).toBe('✓');

  const decrypt = figure(page, 'decrypt');
  expect(await decrypt.row('mod 3')).toEqual(await decrypt.row('m'));
  await decrypt.pick('Toy: n = 12, q = 13');
  expect(scaled(await decrypt.row('fc mod 13'), 1, 13)).toEqual(
    scaled(await decrypt.row('3gr + fm'), 1, 13),
  );
  expect(await decrypt.verdicts()).toBe('✗');
  await decrypt.pick(real);
  expect([await decrypt.numbers('sup'), await decrypt.verdicts()]).toEqual([
    [Math.ceil(nttruFailure().log2Any)],
    '✓',
  ]);
});

test('signatures: attempts are thrown away, and the secret leaks if they are not', async () => {
  const page = await visit('signatures');
  const attempts = figure(page, 'attempts');
  expect(await attempts.verdicts()).toBe('✗');
  await attempts.type('Your message', 'Pay Eve nothing');
  await attempts.press('To the end');
  const ring = createRing({ n: 8, q: 7681 });
  const z = ring.add(
    await attempts.row('Mask y'),
    ring.multiply(await attempts.row('c'), await attempts.row('Secret s')),
  );
  expect(await attempts.row('z')).toEqual(centred(z, 7681));
  expect(await attempts.row('High of az − ct')).toEqual(await attempts.row('High of ay'));
  expect(await attempts.verdicts()).toBe('✓');

  const edges = figure(page, 'edges');
  for (const shift of [-4, 4]) {
    await edges.number('A coefficient of cs').fill(`${shift}`);
    expect((await edges.stat('All values')).slice(0, 2)).toEqual([shift - 19, shift + 20]);
    expect(await edges.stat('Those kept')).toEqual([-15, 15, 0]);
  }

  const leak = figure(page, 'leak');
  expect(await leak.row('Eve’s guess')).toEqual(await leak.row('Secret s'));
  await leak.pick('Throws attempts away');
  expect([await leak.row('Eve’s guess'), await leak.verdicts()]).toEqual([Array(8).fill(0), '✓']);

  const real = figure(page, 'real');
  for (const [name, bound] of [
    ['ML-DSA-87', 2 ** 19 - 120],
    ['ML-DSA-65', 2 ** 19 - 196],
    ['ML-DSA-44', 2 ** 17 - 78],
  ]) {
    await real.pick(name);
    await expect.poll(real.verdicts).toBe('✓');
    const [largest] = await real.stat('Largest z');
    expect([await real.stat('Must be below'), await real.verdicts()]).toEqual([[bound], '✓']);
    expect(bound - largest).toBeGreaterThan(0);
    expect(bound - largest).toBeLessThan(200);
    expect(await real.root.locator('.chart').getAttribute('aria-label')).toMatch(/: 0, [1-9]/);
  }
});
