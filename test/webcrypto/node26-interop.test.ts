// nttkit's WebCrypto beside Node 26's own, call by call.
import { describe, expect, test } from 'vitest';
import { ALGORITHMS, IDS, SCHEMES, WITH_FORMS, der, pkcs8, sampleKey } from '../keys/samples.ts';
import { bundle } from '../support/browser.ts';
import { hex, range } from '../support/data.ts';
import { node26 } from '../support/environment.ts';
import { runModule } from '../support/node.ts';

const calls = await bundle(`export * from './test/webcrypto/calls.ts'`);

function givenFor(name) {
  const { seed, secretKey, publicKey } = sampleKey(name);
  const id = IDS[name] ?? IDS['MLKEM768-X25519'];
  const both = (expanded) => pkcs8(der(0x30, der(4, seed), der(4, expanded)), { id });
  const spki = der(0x30, id, der(3, '00', publicKey));
  const files = {
    spki,
    'spki that is cut off': spki.subarray(0, -1),
    'spki with parameters': der(0x30, der(0x30, id.slice(4), '0500'), der(3, '00', publicKey)),
    'spki of another algorithm': der(0x30, '300506032b6570', der(3, '00', publicKey.slice(0, 32))),
    'pkcs8 seed': pkcs8(der(0x80, seed), { id }),
    'pkcs8 bare seed': pkcs8(seed, { id }),
    'pkcs8 short seed': pkcs8(der(0x80, seed.slice(1)), { id }),
    'pkcs8 expanded': pkcs8(der(4, secretKey), { id }),
    'pkcs8 both': both(secretKey),
    'pkcs8 both that disagree': both(sampleKey(name, 'other').secretKey),
    'pkcs8 that is spki': spki,
  };
  const scheme = SCHEMES[name];
  const received = scheme.sign
    ? scheme.sign(Uint8Array.from(range(40)), seed, { extraEntropy: false })
    : scheme.encapsulate(publicKey, new Uint8Array(scheme.lengths.msgRand).fill(7)).cipherText;
  const asHex = Object.entries(files).map(([which, file]) => [which, hex(file)]);
  return { name, seed: hex(seed), received: hex(received), files: Object.fromEntries(asHex) };
}

const OURS = `const api = await import('nttkit/webcrypto');`;
const INSTALLED = `(await import('nttkit/webcrypto')).install();`;
const GLOBAL = `const api = { subtle: crypto.subtle, supports: (...all) => SubtleCrypto.supports(...all) };`;

const run = (setUp, given, node) =>
  runModule(
    `${calls}; ${setUp} console.log(JSON.stringify(await outcomes(api, ${JSON.stringify(given)})));`,
    { node, flags: ['--no-warnings'] },
  );

/** Where Node 26 departs from the draft, nttkit follows the draft. */
function departures(name, theirs) {
  const matching = (pattern, outcome) =>
    Object.keys(theirs).flatMap((label) => (pattern.test(label) ? [[label, outcome]] : []));
  return Object.fromEntries([
    ...matching(
      /^exportKey (raw-public privateKey|raw-seed publicKey)/,
      'DOMException InvalidAccessError',
    ),
    ...matching(/^importKey jwk (raw|seed) /, 'throws TypeError'),
    ...matching(/padded priv/, 'DOMException DataError'),
    ...(name === 'ML-KEM-768'
      ? matching(/key wrapping/, theirs['importKey jwk with no key_ops'])
      : []),
    ...(WITH_FORMS.includes(name) ? matching(/bare seed/, 'DOMException DataError') : []),
    ...(name.includes('KEM') ? matching(/^supports ..capsulateKey$/, true) : []),
  ]);
}

// The stand-ins run only where the runtime lacks the algorithms.
describe.skipIf(!node26 || globalThis.SubtleCrypto.supports)(
  'every call gives what it does in Node 26',
  () => {
    test.each(ALGORITHMS)('for %s', (name) => {
      const given = givenFor(name);
      const theirs = run(GLOBAL, given, node26);
      expect(Object.keys(theirs).length).toBeGreaterThan(350);
      expect(run(OURS, given)).toEqual({ ...theirs, ...departures(name, theirs) });
    });

    test('for the older algorithms', () => {
      expect(run(OURS)).toEqual(run(GLOBAL, undefined, node26));
    });

    test('through the global object, after install()', () => {
      for (const given of [givenFor(ALGORITHMS[0]), givenFor(ALGORITHMS.at(-1)), undefined])
        expect(run(INSTALLED + GLOBAL, given)).toEqual(run(OURS, given));
    });
  },
);
