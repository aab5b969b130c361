// OpenSSH's ssh-mldsa44-ed25519@openssh.com is ml_dsa44_ed25519, in SSH's strings.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ml_dsa44_ed25519 as scheme } from 'nttkit/composite';
import { expect, onTestFinished, test } from 'vitest';
import { hash } from '../support/data.ts';
import { peer } from '../support/environment.ts';

const TYPE = 'ssh-mldsa44-ed25519@openssh.com';
const message = Buffer.from('a file');

const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
const strings = (...all) =>
  Buffer.concat(all.map((each) => Buffer.from(each)).flatMap((each) => [word(each.length), each]));
const stringsIn = (bytes) =>
  bytes.length === 0
    ? []
    : [
        bytes.subarray(4, 4 + bytes.readUInt32BE()),
        ...stringsIn(bytes.subarray(4 + bytes.readUInt32BE())),
      ];

// PROTOCOL.sshsig
const MAGIC = Buffer.from('SSHSIG');
const HEADER = ['test', '', 'sha512'];
const signed = Buffer.concat([MAGIC, strings(...HEADER, hash('sha512', message))]);

test.skipIf(!peer('ssh-keygen'))('signatures go both ways with ssh-keygen -Y', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'nttkit-ssh-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const run = (...words) =>
    `${execFileSync(peer('ssh-keygen'), words, { cwd, input: message, stdio: 'pipe' })}`;

  run('-t', 'mldsa44-ed25519', '-N', '', '-f', 'key');
  const armoured = run('-Y', 'sign', '-n', 'test', '-f', 'key');
  const blob = Buffer.from(armoured.replaceAll(/-----.*/g, ''), 'base64');
  const [, publicKey] = stringsIn(
    Buffer.from(readFileSync(join(cwd, 'key.pub'), 'utf8').split(' ')[1], 'base64'),
  );
  const [, theirs] = stringsIn(stringsIn(blob.subarray(10)).at(-1));
  expect(await scheme.verify(theirs, signed, publicKey)).toBe(true);

  const key = await scheme.keygen();
  const [shown, ours] = [
    strings(TYPE, key.publicKey),
    strings(TYPE, await scheme.sign(signed, key)),
  ];
  const text = Buffer.concat([MAGIC, word(1), strings(shown, ...HEADER, ours)]).toString('base64');
  writeFileSync(
    join(cwd, 'ours'),
    `-----BEGIN SSH SIGNATURE-----\n${text}\n-----END SSH SIGNATURE-----\n`,
  );
  writeFileSync(join(cwd, 'signers'), `me ${TYPE} ${shown.toString('base64')}\n`);
  expect(run('-Y', 'verify', '-n', 'test', '-f', 'signers', '-I', 'me', '-s', 'ours')).toMatch(
    /^Good/,
  );
});
