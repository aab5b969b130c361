// Runs in Node. GET gives the public key, and POST opens a note.
import { ml_kem768_x25519 as kem } from 'nttkit';
import { open } from 'nttkit/seal';
import { info } from '../../info.js';

const secretKey = () => Buffer.from(process.env.NOTES_KEY, 'base64');
let prepared;

export const GET = () => new Response(kem.getPublicKey(secretKey()));

export async function POST(request) {
  prepared ??= kem.prepareSecret(secretKey());
  try {
    const note = await open(await request.arrayBuffer(), prepared, { info });
    return new Response(`The server read “${new TextDecoder().decode(note)}” on ${kem.backend}.`);
  } catch (error) {
    if (error.code !== 'REJECTED') throw error;
    return new Response('That note does not open.', { status: 400 });
  }
}
