// Writes the server's two X-Wing keys: one for notes, and one for cookies.
import { writeFileSync } from 'node:fs';
import { ml_kem768_x25519 } from 'nttkit';

const line = (name) =>
  `${name}=${Buffer.from(ml_kem768_x25519.keygen().secretKey).toString('base64')}\n`;

writeFileSync('.env.local', line('NOTES_KEY') + line('COOKIE_KEY'), { mode: 0o600, flag: 'wx' });
