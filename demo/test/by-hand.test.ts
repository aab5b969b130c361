// Each figure shows all that it takes to follow it by hand, and its words agree with its picture.
import { createRing } from 'nttkit/ring';
import { expect, test } from 'vitest';
import { mod, scaled } from '../../test/support/data.ts';
import { figure, go, visit } from './visitor.ts';

test('NTTRU’s decryption follows from the rows that it shows', async () => {
  const decrypt = figure(await visit('nttru'), 'decrypt');
  const names = ['f', 'g', 'h mod 97', 'r', 'm', 'c mod 97', 'fc mod 97'];
  const [f, g, h, r, m, c, seen] = await Promise.all(names.map(decrypt.row));
  const ring = createRing({ n: 12, q: 97, polynomial: 'trinomial' });
  expect([...ring.multiply(h, f)]).toEqual(scaled(g, 3, 97));
  expect([...ring.add(ring.multiply(h, r), m)]).toEqual(c);
  expect([...ring.multiply(f, c)]).toEqual(scaled(seen, 1, 97));
  expect(await decrypt.text('.story')).toMatch(/centring.*above 48/);
});

test('the inverse names 1/w, the map its formula, and Montgomery its multiple', async () => {
  const page = await visit('ntt?map.index=201');
  expect(await figure(page, 'inverse').text('.arithmetic > p')).toMatch(/1\/w = 6 as w = 3/);
  const map = figure(page, 'map');
  const [[value], [u], [v], [w]] = await Promise.all(['Value', 'u', 'v', 'w'].map(map.stat));
  expect([await map.text('dd'), mod(u - w * v - value, 12289)]).toEqual([
    expect.stringContaining('u − wv'),
    0,
  ]);
  await map.number('Coefficient').fill('200');
  expect(await map.text('dd')).toContain('u + wv');

  await go(page, 'reduction');
  const [, line] = await figure(page, 'three').formulas('.card');
  const [inverse, low, multiple] = line.match(/-?\d+/g).map(Number);
  const R = 2 ** 16;
  expect([mod(inverse * 12289, R), low, mod(inverse * low - multiple, R)]).toEqual([
    1,
    mod(9876 * 1479, R),
    0,
  ]);
});

test('a tie is drawn as one, and what leaves a picture is flagged', async () => {
  const page = await visit(
    'hard?plane.ux=3&plane.uy=0&plane.vx=0&plane.vy=8&plane.tx=0&plane.ty=4',
  );
  const plane = figure(page, 'plane');
  expect(await plane.text('.verdict')).toContain('one of the 2 nearest');
  expect(await plane.root.locator('circle[cy="8"], circle[cy="0"]').count()).toBe(2);
  await plane.number('y of v').fill('10');
  await plane.number('y of t').fill('15');
  expect(await plane.text('.small')).toContain('off the picture, at (0, 20)');

  await go(page, 'reduction');
  const growth = figure(page, 'growth');
  const [kRed, plain] = [await growth.row('K-RED'), await growth.row('No reduction')];
  const fall = kRed.findIndex((bits, stage) => bits < kRed[stage - 1]);
  expect(await growth.text('.story')).toContain(`falls at stage ${fall}`);
  expect(await growth.numbers('.small')).toEqual([plain.findIndex((bits) => bits > 40)]);

  await go(page, 'nussbaumer');
  const rotations = figure(page, 'rotations');
  expect(await rotations.row('Row 5')).toEqual(await rotations.row('Row 1'));
  expect(await rotations.text('.halves > p')).toContain('Rows 4 to 7 are their copies');
});

test('a button leads to a slow sample', async () => {
  const coins = figure(await visit('sampling'), 'coins');
  await coins.press('Find a slow sample');
  const [, depth] = await coins.numbers('.card:first-child p');
  expect(depth).toBeGreaterThan(8);
});
