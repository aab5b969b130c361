// Writes a new X-Wing key to the file that is named, unless that exists.
import { writeFile } from 'node:fs/promises';
import { ml_kem768_x25519 } from 'nttkit';
import { exportKey } from 'nttkit/keys';

const [file = 'server.pem'] = process.argv.slice(2);
const key = { algorithm: 'MLKEM768-X25519', ...ml_kem768_x25519.keygen() };
const pem = await exportKey(key, { part: 'private', format: 'pem' });
try {
  await writeFile(file, pem, { flag: 'wx', mode: 0o600 });
  console.log(`Wrote ${file}`);
} catch (error) {
  console.error(`No key was written. ${error.message}`);
  process.exitCode = 1;
}
