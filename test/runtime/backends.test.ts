import { availableBackends, unavailableBackends, withBackend } from 'nttkit/backends';
import { newhope1024 } from 'nttkit/newhope';
import { expect, test } from 'vitest';
import { hasCompiler } from '../support/environment.ts';
import { runModule } from '../support/node.ts';

const available = await availableBackends();

const TRY_EXCHANGE = `
  import { newhope1024 } from 'nttkit/newhope';
  try {
    const alice = newhope1024.offer();
    const bob = newhope1024.accept(alice.message);
    const agree = Buffer.compare(alice.finish(bob.message), bob.sharedSecret) === 0;
    console.log(JSON.stringify({ backend: newhope1024.backend, agree }));
  } catch ({ name, code, message }) {
    console.log(JSON.stringify({ name, code, message }));
  }`;

test('every backend is either available or has a reason', async () => {
  const unavailable = await unavailableBackends();
  expect([...available, ...unavailable.map(({ name }) => name)].toSorted()).toEqual([
    'avx2',
    'avx512',
    'js',
    'native-scalar',
    'neon',
    'simd128',
    'wasm-scalar',
  ]);
  expect(available).toEqual(expect.arrayContaining(['simd128', 'wasm-scalar', 'js']));
});

test.skipIf(!hasCompiler)('the addon loads', () => {
  expect(available).toContain('native-scalar');
});

test('the default is the fastest available', () => {
  expect(runModule(TRY_EXCHANGE)).toEqual({ backend: available[0], agree: true });
});

test.each(available)('NTTKIT_BACKEND forces %s', (backend) => {
  expect(runModule(TRY_EXCHANGE, { env: { NTTKIT_BACKEND: backend } })).toEqual({
    backend,
    agree: true,
  });
});

test('NTTKIT_BACKEND with an unknown name is an error that lists the names', () => {
  expect(runModule(TRY_EXCHANGE, { env: { NTTKIT_BACKEND: 'turbo' } })).toEqual({
    name: 'NttkitError',
    code: 'NO_BACKEND',
    message: expect.stringMatching(/NTTKIT_BACKEND=turbo.*simd128/),
  });
});

test('without the addon, wasm takes over, and forcing a native backend is an error', () => {
  const flags = ['--no-addons'];
  expect(runModule(TRY_EXCHANGE, { flags })).toEqual({ backend: 'simd128', agree: true });
  expect(
    runModule(TRY_EXCHANGE, { flags, env: { NTTKIT_BACKEND: 'native-scalar' } }),
  ).toMatchObject({
    code: 'NO_BACKEND',
    message: expect.stringMatching(/addon .* did not load/),
  });
});

test('withBackend makes a new scheme and leaves the original alone', async () => {
  const before = newhope1024.backend;
  const pinned = await withBackend(newhope1024, 'wasm-scalar');
  expect(pinned).toMatchObject({ name: 'newhope1024', backend: 'wasm-scalar' });
  expect((await withBackend(pinned, 'simd128')).backend).toBe('simd128');
  expect(newhope1024.backend).toBe(before);
});

test.each([
  [newhope1024, 'turbo', 'INVALID_PARAMETER'],
  [newhope1024, undefined, 'INVALID_TYPE'],
  [{ ...newhope1024 }, 'simd128', 'INVALID_TYPE'],
  [null, 'simd128', 'INVALID_TYPE'],
])('withBackend refuses bad arguments %#', async (scheme, name, code) => {
  await expect(withBackend(scheme, name)).rejects.toMatchObject({ name: 'NttkitError', code });
});
