// Keys and signatures, in both directions with other implementations.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sha512 } from '@noble/hashes/sha2.js';
import * as noble from '@noble/post-quantum/ml-dsa.js';
import { withBackend } from 'nttkit/backends';
import { exportKey, importKey } from 'nttkit/keys';
import * as schemes from 'nttkit/ml-dsa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { fromHex, hash, hex, seeded } from '../support/data.ts';
import { node26, openssl } from '../support/environment.ts';
import { runModule } from '../support/node.ts';
import { backends } from '../support/probe.ts';

const random = seeded('ml-dsa interop');
const context = random.bytes(17);
// Too long for one call, so it is streamed.
const message = random.bytes(20_000);

describe.each([44, 65, 87])('ML-DSA-%i', async (set) => {
  const algorithm = `ML-DSA-${set}`;
  const all = await Promise.all(backends.map((name) => withBackend(schemes[`ml_dsa${set}`], name)));

  test('has the shape of noble, and gives its bytes', () => {
    const theirs = noble[`ml_dsa${set}`];
    const [seed, extraEntropy, mu] = [32, 32, 64].map(random.bytes);
    const keys = theirs.keygen(seed);
    const options = { context, extraEntropy };
    const pure = theirs.sign(message, keys.secretKey, options);
    const hashed = theirs.prehash(sha512).sign(message, keys.secretKey, options);
    const external = theirs.internal.sign(mu, keys.secretKey, { extraEntropy, externalMu: true });
    const hedged = theirs.sign(message, keys.secretKey);
    for (const ours of all) {
      expect(ours.lengths).toEqual(theirs.lengths);
      expect(ours.info).toEqual(theirs.info);
      expect(ours.keygen(seed)).toMatchObject({ ...keys, seed });
      expect(ours.sign(message, seed, options)).toEqual(pure);
      const digest = hash('sha512', message);
      expect(ours.sign(digest, seed, { ...options, prehash: 'SHA-512' })).toEqual(hashed);
      expect(ours.sign(mu, seed, { extraEntropy, externalMu: true })).toEqual(external);
      expect(ours.verify(hedged, message, keys.publicKey)).toBe(true);
      expect(theirs.verify(ours.sign(message, seed), message, keys.publicKey)).toBe(true);
    }
  });

  test.skipIf(!node26)("agrees with Node 26's crypto", () => {
    const ours = all.map((scheme) => {
      const { publicKey, seed } = scheme.keygen();
      return [seed, publicKey, scheme.sign(message, seed, { context })].map(hex);
    });
    const source = `
      import * as crypto from 'node:crypto';
      const asymmetricKeyType = '${algorithm.toLowerCase()}';
      const [message, context] = ['${hex(message)}', '${hex(context)}'].map(Uint8Array.fromHex);
      const raw = (format, key) => ({ key: Buffer.from(key, 'hex'), format, asymmetricKeyType });
      const verdicts = ${JSON.stringify(ours)}.map(([seed, publicKey, signature]) => {
        const key = crypto.createPublicKey(raw('raw-public', publicKey));
        return key.equals(crypto.createPublicKey(crypto.createPrivateKey(raw('raw-seed', seed))))
          && crypto.verify(null, message, { key, context }, Buffer.from(signature, 'hex'));
      });
      const { publicKey, privateKey } = crypto.generateKeyPairSync(asymmetricKeyType);
      console.log(JSON.stringify([
        verdicts,
        privateKey.export({ format: 'raw-seed' }).toHex(),
        publicKey.export({ format: 'raw-public' }).toHex(),
        crypto.sign(null, message, { key: privateKey, context }).toHex(),
      ]));`;
    const [verdicts, ...theirs] = runModule(source, { node: node26, flags: ['--no-warnings'] });
    expect(verdicts).toEqual(all.map(() => true));
    const [seed, publicKey, signature] = theirs.map(fromHex);
    for (const scheme of all) {
      expect(scheme.getPublicKey(seed)).toEqual(publicKey);
      expect(scheme.verify(signature, message, publicKey, { context })).toBe(true);
    }
  });

  test.skipIf(!openssl)("agrees with OpenSSL's command line", async () => {
    const cwd = mkdtempSync(join(tmpdir(), 'nttkit-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const run = (words) => execFileSync(openssl, words.split(' '), { cwd });
    const pkeyutl = `pkeyutl -rawin -in message -pkeyopt hexcontext-string:${hex(context)}`;
    writeFileSync(join(cwd, 'message'), message);

    run(`genpkey -algorithm ${algorithm} -out theirs.pem`);
    const theirs = await importKey(readFileSync(join(cwd, 'theirs.pem')));
    const hedged = run(`${pkeyutl} -sign -inkey theirs.pem`);
    const deterministic = run(`${pkeyutl} -sign -inkey theirs.pem -pkeyopt deterministic:1`);

    for (const scheme of all) {
      expect(scheme.verify(hedged, message, theirs.publicKey, { context })).toBe(true);
      const signature = scheme.sign(message, theirs.secretKey, { context, extraEntropy: false });
      expect(hex(signature)).toBe(hex(deterministic));

      const { seed } = scheme.keygen();
      const pem = await exportKey({ algorithm, seed }, { part: 'public', format: 'pem' });
      writeFileSync(join(cwd, 'ours.pem'), pem);
      writeFileSync(join(cwd, 'signature'), scheme.sign(message, seed, { context }));
      const printed = run(`${pkeyutl} -verify -pubin -inkey ours.pem -sigfile signature`);
      expect(String(printed)).toContain('Verified Successfully');
    }
  });
});
