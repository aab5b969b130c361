import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { availableBackends } from 'nttkit/backends';
import { beforeAll, describe, expect, test } from 'vitest';
import { ROOT } from '../../tools/project.ts';
import { peer } from '../support/environment.ts';
import { runModule } from '../support/node.ts';

const program = join(ROOT, 'build/hpke-peer');
const backends = await availableBackends();

/** Go has no ML-KEM-512. */
const IDS = {
  'ML-KEM-768': 0x41,
  'ML-KEM-1024': 0x42,
  'MLKEM768-X25519': 0x647a,
  'MLKEM768-P256': 0x50,
  'MLKEM1024-P384': 0x51,
};

describe.skipIf(!peer('go'))("Go's crypto/hpke", () => {
  beforeAll(() => {
    const env = { ...process.env, GOCACHE: join(ROOT, 'build/go'), CGO_ENABLED: '0' };
    execFileSync(peer('go'), ['build', '-o', program, 'test/seal/peer.go'], { cwd: ROOT, env });
  });

  test.each(backends)('opens our boxes, and we open its own, on %s', (backend) => {
    const source = `
      import { execFileSync } from 'node:child_process';
      import { loadScheme } from 'nttkit/keys';
      import { open, seal } from 'nttkit/seal';
      const [info, hex] = [Buffer.from('an app'), (bytes) => Buffer.from(bytes).toString('hex')];
      const opened = [];
      for (const [name, id] of Object.entries(${JSON.stringify(IDS)})) {
        const key = (await loadScheme(name)).keygen();
        const box = await seal(key, Buffer.from(name), { info });
        const input = [id, ...[key.seed, info, box].map(hex)].join(' ') + '\\n';
        const theirs = Buffer.from(String(execFileSync('${program}', { input })).trim(), 'hex');
        opened.push(theirs.equals(box) ? 'an echo' : String(Buffer.from(await open(theirs, key, { info }))));
      }
      console.log(JSON.stringify(opened));`;
    expect(runModule(source, { env: { NTTKIT_BACKEND: backend } })).toEqual(Object.keys(IDS));
  });
});
