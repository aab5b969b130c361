// A program written against the first release. It must not change: what it stored and saw there is
// in v1.json.
import { fileURLToPath } from 'node:url';
import { AEAD_AES_256_GCM, CipherSuite, KDF_HKDF_SHA256 } from 'hpke';
import { asReleased, bytes, codeOf, digest, each, fixed, interfaceOf, text } from './record.js';

const ENTRIES = [
  '',
  '/ml-kem',
  '/hybrid',
  '/newhope',
  '/nttru',
  '/ring-lwe',
  '/ring',
  '/keys',
  '/hpke',
  '/backends',
  '/fallback',
  '/lab',
];
const modules = await Promise.all(ENTRIES.map((entry) => import(`nttkit${entry}`)));
const all = Object.assign({}, ...modules);

const KEMS = [
  'ml_kem512',
  'ml_kem768',
  'ml_kem1024',
  'ml_kem768_x25519',
  'nttru768',
  'nttru768_ext',
];
const EXCHANGES = ['newhope1024', 'ln16', 'newhope_q2047', 'newhope_q8191'];
const ENCRYPTIONS = ['ring_lwe_p1', 'ring_lwe_p2'];
const IN_FILES = { 'ML-KEM-768': 'ml_kem768', 'MLKEM768-X25519': 'ml_kem768_x25519' };
const HPKE_KEMS = ['KEM_ML_KEM_512', 'KEM_ML_KEM_768', 'KEM_ML_KEM_1024', 'KEM_MLKEM768_X25519'];

const suiteOf = (name) => new CipherSuite(all[name], KDF_HKDF_SHA256, AEAD_AES_256_GCM);

async function useKem(kem) {
  const keys = kem.keygen(fixed(kem.lengths.seed));
  const { publicKey, secretKey } = keys;
  const coins = fixed(kem.lengths.msgRand, 'coins');
  const sealed = kem.encapsulate(publicKey, coins);
  const [wrong, short] = [
    sealed.cipherText.with(0, sealed.cipherText[0] ^ 1),
    publicKey.subarray(1),
  ];
  const prepared = kem.prepare?.(publicKey);
  const secret = kem.prepareSecret?.(secretKey);
  const batches = kem.info.type !== 'hybrid';
  return {
    results: digest([
      keys,
      sealed,
      kem.getPublicKey(secretKey),
      prepared?.publicKey,
      prepared?.encapsulate(coins),
      prepared?.decapsulate(sealed.cipherText, secretKey),
      secret?.decapsulate(wrong),
      batches && kem.decapsulateMany([sealed.cipherText, wrong, short, 'text'], secretKey),
      batches && kem.keygenMany(2).map(asReleased).map(Object.keys),
      batches && kem.encapsulateMany([short, publicKey.map(() => 255)]),
    ]),
    codes: await Promise.all(
      [
        () => kem.keygen(null),
        () => kem.encapsulate(short),
        () => kem.encapsulate(text(publicKey)),
        () => kem.encapsulate(publicKey.map(() => 255)),
        () => kem.decapsulate(wrong, secretKey),
        () =>
          kem.decapsulate(
            wrong.map(() => 0),
            secretKey,
          ),
        () =>
          kem.decapsulate(
            sealed.cipherText,
            secretKey.map(() => 255),
          ),
        () => prepared?.decapsulate(sealed.cipherText, kem.keygen().secretKey),
        () => (secret?.clean(), secret?.decapsulate(short)),
        () => batches && kem.keygenMany(100_001),
      ].map(codeOf),
    ),
  };
}

async function useExchange(scheme) {
  const alice = scheme.offer(fixed(64));
  const bob = scheme.accept(alice.message, fixed(32));
  const refused = await codeOf(() => alice.finish(bob.message.subarray(1)));
  return [
    refused,
    digest([alice.message, bob, alice.finish(bob.message)]),
    await codeOf(() => alice.finish(bob.message)),
  ];
}

const RINGS = [
  { n: 256, q: 3329 },
  { n: 256, q: 12289 },
  { n: 256, q: 8380417 },
  { n: 512, q: 12289, algorithm: 'compact' },
  { n: 1024, q: 12289, algorithm: 'k-red' },
  { n: 1024, q: 2047 },
  { n: 8, q: 17 },
  { n: 64, q: 2013265921, algorithm: 'karatsuba' },
  { n: 768, q: 7681, polynomial: 'trinomial' },
];

async function useRing(options) {
  const ring = all.createRing(options);
  const [a, b] = ['a', 'b'].map((label) =>
    Array.from(new Int16Array(fixed(2 * ring.n, label).buffer)),
  );
  const product = ring.pointwise(ring.forward(a), ring.forward(b));
  return [
    digest([
      ring.splitting,
      ring.multiply(a, b),
      ring.subtract(a, b),
      ring.inverse(ring.add(product, product)),
    ]),
    ring.splitting ? digest(product.values()) : await codeOf(() => product.values()),
    await codeOf(() => ring.reciprocal(a.map(() => 0))),
    await codeOf(() => ring.multiply(a, [1])),
  ];
}

/** All that is the same on every run. */
export const observe = async () => ({
  ...(await interfaceOf(ENTRIES)),
  kems: await each(KEMS, (name) => useKem(all[name])),
  exchanges: await each(EXCHANGES, (name) => useExchange(all[name])),
  rings: await Promise.all(RINGS.map(useRing)),
  derived: await each(HPKE_KEMS, async (name) => {
    const { privateKey } = await suiteOf(name).DeriveKeyPair(fixed(300), true);
    return digest(await suiteOf(name).SerializePrivateKey(privateKey));
  }),
  lab: [
    all.traceTransform({ n: 16, q: 97, input: [...fixed(16)] }),
    all.traceTransform({ n: 12, q: 37, polynomial: 'trinomial', input: [...fixed(12)] }),
    all.traceExchange({ q: 2047, k: 16, seed: fixed(32) }),
    all.traceReductions({ q: 3329, a: 1234, b: 17 }),
    all.countOperations({ algorithm: 'nussbaumer', n: 1024 }),
    all
      .createProcessor({
        ring: 'toy',
        program: all.processorPrograms.encrypt,
        seed: fixed(32),
        message: fixed(2),
        coins: fixed(32),
      })
      .run(),
  ].map(digest),
  backends: [
    (await all.withBackend(all.ml_kem512, 'js')).backend,
    await codeOf(() => all.withBackend(all.ml_kem512, 'turbo')),
  ],
});

const MESSAGE = 'Stored with the first release.';

/** Fresh keys, and what was sealed to them. */
async function store() {
  const raw = await each([...KEMS, ...ENCRYPTIONS], (name) => {
    const scheme = all[name];
    const { publicKey, secretKey, seed } = scheme.keygen();
    const sharedSecret = scheme.encrypt && fixed(scheme.lengths.message);
    const sealed = sharedSecret
      ? { sharedSecret, cipherText: scheme.encrypt(publicKey, sharedSecret) }
      : scheme.encapsulate(publicKey);
    return {
      keys: [secretKey, seed].filter(Boolean).map(text),
      cipherText: text(sealed.cipherText),
      secret: text(sealed.sharedSecret),
    };
  });
  const files = await each(Object.keys(IN_FILES), (algorithm) => {
    const key = { algorithm, seed: bytes(raw[IN_FILES[algorithm]].keys.at(-1)) };
    const forms = algorithm === 'ML-KEM-768' ? ['seed', 'expanded', 'both'] : ['seed'];
    const how = [
      ...forms.map((form) => ({ part: 'private', format: 'pem', form })),
      { part: 'private', format: 'jwk' },
      { part: 'public', format: 'pem' },
    ];
    return Promise.all(how.map((options) => all.exportKey(key, options)));
  });
  const hpke = await each(HPKE_KEMS, async (name) => {
    const suite = suiteOf(name);
    const { publicKey, privateKey } = await suite.GenerateKeyPair(true);
    const { encapsulatedSecret, ciphertext } = await suite.Seal(publicKey, Buffer.from(MESSAGE));
    return [await suite.SerializePrivateKey(privateKey), encapsulatedSecret, ciphertext].map(text);
  });
  return { raw, files, hpke };
}

/** For each stored thing, whether it opens. */
export async function open({ raw, files, hpke }, backend) {
  const opens = async (name, key) => {
    const scheme = await all.withBackend(all[name], backend);
    return (
      text((scheme.decrypt ?? scheme.decapsulate)(bytes(raw[name].cipherText), key)) ===
      raw[name].secret
    );
  };
  async function opensFile(name, file) {
    const { publicKey, secretKey } = await all.importKey(file);
    return (
      text(publicKey) === text(all[name].getPublicKey(bytes(raw[name].keys[0]))) &&
      (!secretKey || opens(name, secretKey))
    );
  }
  async function opensMessage(suite, [key, encapsulated, ciphertext]) {
    return (
      Buffer.from(
        await suite.Open(await suite.DeserializePrivateKey(key, true), encapsulated, ciphertext),
      ).toString() === MESSAGE
    );
  }
  return Promise.all([
    ...Object.entries(raw).flatMap(([name, { keys }]) =>
      keys.map((key) => opens(name, bytes(key))),
    ),
    ...Object.entries(files).flatMap(([algorithm, list]) =>
      list.map((file) => opensFile(IN_FILES[algorithm], file)),
    ),
    ...Object.entries(hpke).map(([name, parts]) => opensMessage(suiteOf(name), parts.map(bytes))),
  ]);
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(JSON.stringify({ observed: await observe(), stored: await store() }));
