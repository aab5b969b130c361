// The other end of the exchanges that challenge.ts starts. It runs in every runtime.
const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
const fromHex = (text) => Uint8Array.from(text.match(/../g), (pair) => parseInt(pair, 16));

function respondAsKem(kem, { seed, publicKey, cipherText }) {
  const sent = kem.encapsulate(fromHex(publicKey));
  const received = kem.decapsulate(fromHex(cipherText), kem.keygen(fromHex(seed)).secretKey);
  return [sent.cipherText, sent.sharedSecret, received].map(toHex);
}

function acceptOffer(scheme, { offer }) {
  const { message, sharedSecret } = scheme.accept(fromHex(offer));
  return [message, sharedSecret].map(toHex);
}

/** Opens a letter with a key from a PEM file, and seals it again to a JWK. */
async function forward(library, HPKE, { kem, privatePem, publicJwk, letter }) {
  const suite = new HPKE.CipherSuite(library[kem], HPKE.KDF_HKDF_SHA256, HPKE.AEAD_AES_256_GCM);
  const own = await library.importKey(new TextEncoder().encode(privatePem));
  const text = await suite.Open(
    await suite.DeserializePrivateKey(own.seed),
    ...letter.map(fromHex),
  );
  const { publicKey } = await library.importKey(publicJwk);
  const sealed = await suite.Seal(await suite.DeserializePublicKey(publicKey), text);
  const derived = await suite.DeriveKeyPair(text);
  return {
    letter: [sealed.encapsulatedSecret, sealed.ciphertext].map(toHex),
    privatePem: await library.exportKey(own, { part: 'private', format: 'pem' }),
    derived: toHex(await suite.SerializePublicKey(derived.publicKey)),
  };
}

export async function respond(library, HPKE, { kems, offers, letters, study, product }) {
  const onEach = {};
  for (const backend of await library.availableBackends()) {
    const pinned = await library.withBackend(library[kems[0].name], backend);
    onEach[pinned.backend] = respondAsKem(pinned, kems[0]);
  }
  return {
    kems: kems.map((each) => respondAsKem(library[each.name], each)),
    offers: offers.map((each) => acceptOffer(library[each.name], each)),
    letters: await Promise.all(letters.map((each) => forward(library, HPKE, each))),
    study: toHex(library.ring_lwe_p1.decrypt(...study.map(fromHex))),
    product: [...library.createRing(product.ring).multiply(product.a, product.b)],
    defaults: [...new Set([...kems, ...offers].map(({ name }) => library[name].backend))],
    onEach,
  };
}
