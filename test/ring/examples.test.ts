import { expect, test } from 'vitest';
import { T, createBfv } from '../../examples/rings/bfv-rotation.js';
import { BABY_BEAR, SHIFT, createExtender } from '../../examples/rings/low-degree-extension.js';
import { mod, range, seeded } from '../support/data.ts';
import { power } from './model.ts';

test('a rotation in BFV turns m(X) into m(X^k)', () => {
  const [n, k] = [1024, 5];
  const { encrypt, rotator, phase, primes } = createBfv(n);
  const message = seeded('message').integers(n, 0, Number(T) - 1);
  const [ciphertext, rotate] = [encrypt(message), rotator(k)];
  rotate(ciphertext);
  rotate(ciphertext);

  const Q = primes.reduce((product, q) => product * q);
  const inverse = (x, q) => (x === 1n ? 1n : (q * (x - inverse(q % x, x)) + 1n) / x);
  const weights = primes.map((q) => (Q / q) * inverse((Q / q) % q, q));
  const residues = phase(ciphertext);
  const decrypted = range(n).map((i) => {
    const whole = residues.reduce((sum, each, j) => sum + each[i] * weights[j], 0n) % Q;
    return Number(((whole * T + Q / 2n) / Q) % T);
  });
  const expected = [];
  message.forEach((m, i) => (expected[(i * k * k) % n] = mod((i * k * k) & n ? -m : m, Number(T))));
  expect(decrypted).toEqual(expected);
});

test('a low-degree extension has the values of the same polynomial on a coset', () => {
  const [n, q] = [64, BigInt(BABY_BEAR)];
  const { extend, root } = createExtender(n, 4);
  for (const label of ['one', 'another']) {
    const coefficients = seeded(label)
      .integers(n, 0, 2 ** 20)
      .map(BigInt);
    const at = (x) => Number(coefficients.reduceRight((sum, c) => (sum * x + c) % q));
    const column = range(n).map((i) => at(power(BigInt(root), 4 * i, q)));
    expect([...extend(column)]).toEqual(
      range(4 * n).map((i) => at(BigInt(SHIFT) * power(BigInt(root), i, q))),
    );
  }
});
