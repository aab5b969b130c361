// Two packages that call the global WebCrypto, as they are published.
import { X509Certificate, createHash } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { exportKey, importKey } from 'nttkit/keys';
import { ml_dsa44 } from 'nttkit/ml-dsa';
import { describe, expect, test } from 'vitest';
import { ROOT } from '../../tools/project.ts';
import { tool } from '../support/environment.ts';
import { runModule } from '../support/node.ts';

const ENTRY = pathToFileURL(join(ROOT, 'dist/webcrypto.js'));
const afterInstall = (source) =>
  runModule(`(await import('${ENTRY}')).install(); ${source}`, {
    cwd: join(ROOT, 'test/matrix/tools'),
    flags: ['--no-warnings'],
  });

const base64url = (data) => Buffer.from(data).toString('base64url');
const sha256 = (data) => createHash('sha256').update(data).digest();

describe.runIf(tool('next'))('after install()', () => {
  test('@peculiar/x509 makes and verifies a certificate of ML-DSA', async () => {
    const { pem, verdicts } = afterInstall(`
      await import('reflect-metadata');
      const x509 = await import('@peculiar/x509');
      const signingAlgorithm = { name: 'ML-DSA-65' };
      const pair = () => crypto.subtle.generateKey(signingAlgorithm, false, ['sign', 'verify']);
      const [keys, other] = [await pair(), await pair()];
      const made = await x509.X509CertificateGenerator.createSelfSigned({ name: 'CN=Test', keys, signingAlgorithm });
      const read = new x509.X509Certificate(made.toString('pem'));
      const verdicts = [await read.verify(), await read.verify({ publicKey: other.publicKey })];
      console.log(JSON.stringify({ pem: made.toString('pem'), verdicts }));`);
    expect(verdicts).toEqual([true, false]);
    expect(new X509Certificate(pem).subject).toBe('CN=Test');
    expect((await importKey(pem)).algorithm).toBe('ML-DSA-65');
  });

  test('@simplewebauthn/server verifies a passkey of ML-DSA, stored as COSE', async () => {
    const key = ml_dsa44.keygen();
    const [challenge, origin] = [base64url('challenge'), 'https://example.org'];
    const clientData = JSON.stringify({ type: 'webauthn.get', challenge, origin });
    // The flags say that the user was present and verified. The counter follows.
    const authenticatorData = Buffer.concat([sha256('example.org'), Buffer.of(5, 0, 0, 0, 1)]);
    const responses = [clientData, 'another'].map((signed) => ({
      clientDataJSON: base64url(clientData),
      authenticatorData: base64url(authenticatorData),
      signature: base64url(ml_dsa44.sign(Buffer.concat([authenticatorData, sha256(signed)]), key)),
    }));
    const cose = await exportKey(key, { part: 'public', format: 'cose' });
    const verdicts = afterInstall(`
      const { verifyAuthenticationResponse } = await import('@simplewebauthn/server');
      const results = ${JSON.stringify(responses)}.map((response) => verifyAuthenticationResponse({
        response: { id: 'AA', rawId: 'AA', type: 'public-key', response },
        credential: { id: 'AA', publicKey: Uint8Array.of(${cose}), counter: 0 },
        expectedChallenge: '${challenge}',
        expectedOrigin: '${origin}',
        expectedRPID: 'example.org',
      }));
      console.log(JSON.stringify((await Promise.all(results)).map(({ verified }) => verified)));`);
    expect(verdicts).toEqual([true, false]);
  });
});
