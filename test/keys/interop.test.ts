// Key files to and from OpenSSL, Node 26 and Chromium.
import { execFileSync } from 'node:child_process';
import { importKey } from 'nttkit/keys';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bundle, openPage } from '../support/browser.ts';
import { fromHex, hex } from '../support/data.ts';
import { chromium, node26, openssl } from '../support/environment.ts';
import { expectRejection } from '../support/errors.ts';
import { runModule } from '../support/node.ts';
import { ALGORITHMS, X_WING, pem, pkcs8, privateAs, publicAs } from './samples.ts';
import { publicOnly, sampleKey, withoutSeed } from './samples.ts';

const ML_KEM = ALGORITHMS.filter((name) => name !== X_WING);

describe.skipIf(!openssl)('OpenSSL', () => {
  const run = (command, input) =>
    execFileSync(openssl, command.split(' '), { input, stdio: 'pipe' });

  describe.each(ML_KEM)('with %s', (algorithm) => {
    const key = sampleKey(algorithm);
    const generate = `genpkey -algorithm ${algorithm} -pkeyopt hexseed:${hex(key.seed)}`;

    test.each([
      ['seed', 'seed-only'],
      ['expanded', 'priv-only'],
      ['both', 'seed-priv'],
    ])('writes the same %s form', async (form, theirs) => {
      const command = `${generate} -provparam ml-kem.output_formats=${theirs}`;
      expect(await privateAs('pem', key, form)).toBe(run(command).toString());
      const file = run(`${command} -outform der`);
      expect(hex(await privateAs('der', key, form))).toBe(hex(file));
      expect(await importKey(file)).toEqual(form === 'expanded' ? withoutSeed(key) : key);
    });

    test('writes the same SPKI, and files with its notes can be read', async () => {
      const file = run(`${generate} -text`);
      expect(await importKey(file)).toEqual(key);
      expect(await publicAs('pem', key)).toBe(run('pkey -pubout', file).toString());
    });
  });

  test('does what the messages advise', async () => {
    const key = sampleKey('ML-KEM-768');
    const locked = run('pkey -aes128 -passout pass:secret', await privateAs('pem', key));
    await expectRejection(importKey(locked), 'UNSUPPORTED', /encrypted.*openssl pkey/);
    expect(await importKey(run('pkey -passin pass:secret', locked))).toEqual(key);

    const untagged = pem('PRIVATE KEY', pkcs8(key.seed));
    await expectRejection(importKey(untagged), 'INVALID_KEY', /openssl pkey/);
    expect(await importKey(run('pkey', untagged))).toEqual(key);
  });

  test('makes ML-DSA keys and certificates, which are named', async () => {
    await expectRejection(
      importKey(run('genpkey -algorithm ML-DSA-44')),
      'UNSUPPORTED',
      /ML-DSA-44/,
    );
    const request = 'req -x509 -newkey ML-DSA-44 -noenc -keyout /dev/null -subj /CN=test -outform';
    for (const format of ['pem', 'der'])
      await expectRejection(importKey(run(`${request} ${format}`)), 'UNSUPPORTED', /a certificate/);
  });
});

/** `rewrite` is that of built-in.ts: it loads a key in WebCrypto, and gives what that exports. */
async function expectRewritten(rewrite, algorithm) {
  const key = sampleKey(algorithm);
  for (const [format, write, expected] of [
    ['pkcs8', privateAs, key],
    ['spki', publicAs, publicOnly(key)],
  ]) {
    expect(await importKey(await rewrite(algorithm, 'jwk', await write('jwk', key)))).toEqual(
      expected,
    );
    // WebCrypto has X-Wing only raw and as a JWK.
    if (algorithm === X_WING) continue;
    const ours = hex(await write('der', key));
    expect(await importKey(fromHex(await rewrite(algorithm, format, ours)))).toEqual(expected);
  }
}

const webCrypto = await bundle(`export * from './test/support/built-in.ts'`);

describe.skipIf(!node26)('Node 26', () => {
  const run = (source) => runModule(source, { node: node26, flags: ['--no-warnings'] });
  const rewrite = (...values) =>
    run(`${webCrypto}; console.log(JSON.stringify(await rewrite(...${JSON.stringify(values)})));`);

  test.each(ALGORITHMS)('reads and writes %s in WebCrypto', (name) =>
    expectRewritten(rewrite, name),
  );

  test.each(ML_KEM)('loads the default PEM of %s in node:crypto', async (algorithm) => {
    const key = sampleKey(algorithm);
    const jwk = run(`
      import { createPrivateKey } from 'node:crypto';
      const key = createPrivateKey(${JSON.stringify(await privateAs('pem', key))});
      console.log(JSON.stringify(key.export({ format: 'jwk' })));`);
    expect(jwk).toEqual(await privateAs('jwk', key));
  });
});

describe.skipIf(!chromium)('Chromium', () => {
  let page;
  beforeAll(async () => {
    page = await openPage(chromium, webCrypto);
  });
  afterAll(() => page?.close());

  // Chromium has no ML-KEM-512.
  test.each(ALGORITHMS.slice(1))('reads and writes %s', (name) =>
    expectRewritten((...values) => page.call('rewrite', ...values), name),
  );
});
