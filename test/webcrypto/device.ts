// What a device does with its keys, in one piece of code for every browser.
import { identity } from 'nttkit/age';
import { exportKey } from 'nttkit/keys';
import { open } from 'nttkit/seal';
import { restoreKey, subtle } from 'nttkit/webcrypto';

const done = (request) =>
  new Promise((resolve, reject) => {
    request.addEventListener('success', () => resolve(request.result));
    request.addEventListener('error', () => reject(request.error));
  });

async function store(mode) {
  const request = indexedDB.open('device');
  request.addEventListener('upgradeneeded', () => request.result.createObjectStore('keys'));
  return (await done(request)).transaction('keys', mode).objectStore('keys');
}

const usagesOf = (name) =>
  name.includes('DSA') ? ['sign', 'verify'] : ['encapsulateBits', 'decapsulateBits'];

/** Gives the public key. */
export async function enrol(name) {
  const { privateKey, publicKey } = await subtle.generateKey(name, false, usagesOf(name));
  const keys = await store('readwrite');
  keys.put(privateKey, name);
  await new Promise((resolve) => keys.transaction.addEventListener('complete', resolve));
  return exportKey(publicKey, { part: 'public', format: 'pem' });
}

const stored = async (name) => done((await store('readonly')).get(name));

export async function openBox(name, box) {
  return [...(await open(Uint8Array.from(box), await stored(name)))];
}

export async function unwrap(name, { args, body }) {
  const stanzas = [{ args, body: Uint8Array.from(body) }];
  return [...(await identity(await stored(name)).unwrapFileKey(stanzas))];
}

/** The key also passes through postMessage. */
export async function sign(name, message) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(await stored(name), []);
  port2.start();
  const { data } = await new Promise((resolve) => port2.addEventListener('message', resolve));
  return [...new Uint8Array(await subtle.sign(name, data, Uint8Array.from(message)))];
}

export async function describeKey(name) {
  const key = await restoreKey(await stored(name));
  const exported = await exportKey(key, { part: 'private', format: 'pem' }).then(
    () => true,
    () => false,
  );
  const { extractable, usages } = key;
  return { isCryptoKey: key instanceof CryptoKey, extractable, usages, exported };
}
