// Encrypts a stream and uploads it. Browsers cannot stream a request over HTTP/1.1, so it goes in pieces.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { Encrypter } from 'age-encryption';
import { recipient } from 'nttkit/age';

const PIECE_BYTES = 2 ** 20;
const TIMEOUT_SECONDS = 30;

async function ask(url, options) {
  let response, text;
  try {
    response = await fetch(url, {
      ...options,
      signal: AbortSignal.timeout(1000 * TIMEOUT_SECONDS),
    });
    text = await response.text();
  } catch (cause) {
    const problem =
      cause.name === 'TimeoutError'
        ? `did not answer in ${TIMEOUT_SECONDS} s`
        : 'cannot be reached';
    throw new Error(`The server ${problem}.`, { cause });
  }
  if (!response.ok) throw new Error(text);
  return text;
}

/** `onProgress` is told how many bytes of `plain` have been read. */
export async function send(server, plain, onProgress) {
  const encrypter = new Encrypter();
  encrypter.addRecipient(recipient(await ask(new URL('/recipient.txt', server))));
  const hash = sha256.create();
  let read = 0;
  const counting = new TransformStream({
    transform(chunk, controller) {
      hash.update(chunk);
      read += chunk.length;
      controller.enqueue(chunk);
    },
  });
  const reader = (await encrypter.encrypt(plain.pipeThrough(counting))).getReader();
  // A browser reports a file that has changed as a network error.
  const nextChunk = () =>
    reader.read().catch((cause) => {
      throw new Error('It could not be read: it may have changed or moved. Choose it again.', {
        cause,
      });
    });

  const upload = crypto.randomUUID();
  const piece = new Uint8Array(PIECE_BYTES);
  let [offset, filled] = [0, 0];
  async function put(more) {
    const url = new URL(`/files?upload=${upload}&offset=${offset}${more ? '&more' : ''}`, server);
    const answer = await ask(url, { method: 'PUT', body: piece.subarray(0, filled) });
    [offset, filled] = [offset + filled, 0];
    onProgress(read);
    return JSON.parse(answer);
  }

  // age's chunks have 64 KiB, so each fits a piece.
  for (let next = await nextChunk(); !next.done; next = await nextChunk()) {
    if (filled + next.value.length > PIECE_BYTES) await put(true);
    piece.set(next.value, filled);
    filled += next.value.length;
  }
  const stored = await put(false).catch((error) => {
    // With no answer to the last piece, the server may well have stored the file.
    throw Object.assign(error, { mayHaveArrived: error.cause !== undefined });
  });
  if (stored.sha256 !== bytesToHex(hash.digest()))
    throw new Error('The server read something else.');
  return { ...stored, encryptedBytes: offset };
}
