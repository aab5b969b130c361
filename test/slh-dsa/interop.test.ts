// Keys and signatures, both ways with noble, Node 26 and OpenSSL.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as noble from '@noble/post-quantum/slh-dsa.js';
import { importKey } from 'nttkit/keys';
import { afterAll, describe, expect, test } from 'vitest';
import { privateAs, publicAs } from '../keys/samples.ts';
import { fromHex, hex, seeded } from '../support/data.ts';
import { node26, openssl } from '../support/environment.ts';
import { runModule } from '../support/node.ts';
import { SETS, isFast } from './sets.ts';

const [message, context] = [seeded('message').bytes(70_000), Buffer.from('context')];
const folder = mkdtempSync(join(tmpdir(), 'nttkit-slh-'));
afterAll(() => rmSync(folder, { recursive: true }));
const file = (name, contents) => (writeFileSync(join(folder, name), contents), join(folder, name));
const signed = file('message', message);

describe.each(SETS)('$name', (scheme) => {
  // The peers take seconds for one signature of an s set.
  const signsToo = isFast(scheme) || scheme.name.endsWith('sha2_128s');
  let made;
  const ours = () =>
    (made ??= ((key) => [key, scheme.sign(message, key, { context })])(scheme.keygen()));

  test('noble', () => {
    const [[key, signature], theirs] = [ours(), noble[scheme.name]];
    expect(theirs.lengths).toEqual(scheme.lengths);
    expect(theirs.verify(signature, message, key.publicKey, { context })).toBe(true);
  });

  test.runIf(scheme.name.endsWith('128f'))("noble's signature", () => {
    const [[key], options] = [ours(), { context, extraEntropy: false }];
    expect(noble[scheme.name].sign(message, key.secretKey, options)).toEqual(
      scheme.sign(message, key, options),
    );
  });

  test.skipIf(!node26)('Node 26', async () => {
    const [key, signature] = ours();
    const source = `
      import { readFileSync } from 'node:fs';
      import { createPublicKey, generateKeyPairSync, sign, verify } from 'node:crypto';
      const [message, context] = [readFileSync('${signed}'), Buffer.from('context')];
      const key = createPublicKey({ format: 'jwk', key: ${JSON.stringify(await publicAs('jwk', key))} });
      const { privateKey } = generateKeyPairSync('${key.algorithm.toLowerCase()}');
      console.log(JSON.stringify([
        verify(null, message, { key, context }, readFileSync('${file('signature', signature)}')),
        privateKey.export({ format: 'jwk' }),
        ${signsToo} && sign(null, message, { key: privateKey, context }).toString('hex'),
      ]));`;
    const [valid, jwk, theirs] = runModule(source, { node: node26 });
    const imported = await importKey(jwk);
    expect([valid, await privateAs('jwk', imported)]).toEqual([true, jwk]);
    const isValid = theirs && scheme.verify(fromHex(theirs), message, imported, { context });
    expect(isValid).toBe(signsToo);
  });

  test.skipIf(!openssl)('OpenSSL', async () => {
    const [key, signature] = ours();
    const run = (...words) => execFileSync(openssl, words, { stdio: 'pipe' });
    const pem = file('key.pem', await privateAs('pem', key));
    const common = ['-inkey', pem, '-in', signed, '-pkeyopt', `hexcontext-string:${hex(context)}`];
    expect(
      `${run('pkeyutl', '-verify', ...common, '-sigfile', file('signature', signature))}`,
    ).toMatch(/Success/);
    if (!isFast(scheme)) return;
    expect(scheme.verify(run('pkeyutl', '-sign', ...common), message, key, { context })).toBe(true);
    const certificate = run('req', '-x509', '-key', pem, '-subj', '/CN=test');
    expect((await importKey(certificate)).publicKey).toEqual(key.publicKey);
    expect(readFileSync(pem, 'utf8')).toBe(`${run('pkey', '-in', pem)}`);
  });
});

test.each(SETS.filter(({ name }) => /128f|sha2_192f/.test(name)))(
  '$name takes messages that end near the end of a block as noble does',
  (scheme) => {
    const key = scheme.keygen();
    for (const length of [5, 6, 13, 14, 37, 38, 53, 54, 85, 86]) {
      const short = message.subarray(0, length);
      expect(noble[scheme.name].verify(scheme.sign(short, key), short, key.publicKey)).toBe(true);
    }
  },
);
