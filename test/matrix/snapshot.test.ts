import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bundle } from '../support/browser.ts';
import { node26 } from '../support/environment.ts';
import { newFolder, userEnv } from '../support/tarball.ts';

test.each([process.execPath, ...(node26 ? [node26] : [])])(
  'a process restored from a snapshot chooses its backend again, in %s',
  async (program) => {
    const folder = newFolder();
    const [script, blob] = ['main.cjs', 'main.blob'].map((name) => join(folder, name));
    const source = `
      import 'nttkit/fallback';
      import { ml_kem768 as kem } from 'nttkit';
      const { publicKey, secretKey } = kem.keygen(new Uint8Array(64));
      const key = kem.prepareSecret(secretKey);
      const building = kem.backend;
      require('node:v8').startupSnapshot.setDeserializeMainFunction(() => {
        const { cipherText, sharedSecret } = kem.encapsulate(publicKey);
        const agree = Buffer.compare(key.decapsulate(cipherText), sharedSecret) === 0;
        console.log(JSON.stringify({ building, restored: kem.backend, agree }));
      });`;
    writeFileSync(script, await bundle(source, { platform: 'node', format: 'cjs' }));
    const node = (...args) => execFileSync(program, args, { env: userEnv(), stdio: 'pipe' });
    node('--snapshot-blob', blob, '--build-snapshot', script);
    expect(JSON.parse(node('--snapshot-blob', blob))).toEqual({
      building: 'js',
      restored: 'simd128',
      agree: true,
    });
  },
);
