import * as kems from 'nttkit/hpke';
import { describe, expect, test } from 'vitest';
import { hex, range, seeded } from '../support/data.ts';
import { hasVectors, node26, vectors } from '../support/environment.ts';
import { runModule } from '../support/node.ts';

const message = seeded('message').bytes(100);

/** Runs statements that fill `results` with byte strings, and gives those in hex. */
const inNode26 = (statements) =>
  runModule(
    `import * as HPKE from 'hpke';
     import * as kems from 'nttkit/hpke';
     const bytes = Uint8Array.fromHex;
     ${statements}
     console.log(JSON.stringify(results.map((result) => result.toHex())));`,
    { node: node26, flags: ['--no-warnings'] },
  );

describe.skipIf(!node26).each(Object.entries(kems))('%s', (exported, factory) => {
  // Node 20 lacks SHAKE, TurboSHAKE and ChaCha20-Poly1305, which some of the suites use.
  test.skipIf(!hasVectors)('gives the plaintexts and exports of the vectors', () => {
    const cases = vectors('hpke/hpke-pq.json').filter((each) => each.kem_id === factory().id);
    expect(cases).not.toEqual([]);
    const opened = inNode26(`
        const byId = (prefix, id) =>
          Object.entries(HPKE).find(([name, make]) => name.startsWith(prefix) && make().id === id)[1];
        const results = [];
        for (const vector of ${JSON.stringify(cases)}) {
          const suite = new HPKE.CipherSuite(kems.${exported}, byId('KDF_', vector.kdf_id), byId('AEAD_', vector.aead_id));
          const key = await suite.DeserializePrivateKey(bytes(vector.skRm));
          const context = await suite.SetupRecipient(key, bytes(vector.enc), { info: bytes(vector.info) });
          for (const { ct, aad } of vector.encryptions) results.push(await context.Open(bytes(ct), bytes(aad)));
          for (const { exporter_context, L } of vector.exports) results.push(await context.Export(bytes(exporter_context), L));
        }`);
    expect(opened).toEqual(
      cases.flatMap(({ encryptions, exports }) => [
        ...encryptions.map(({ pt }) => pt),
        ...exports.map(({ exported_value }) => exported_value),
      ]),
    );
  });

  test("works with the package's own KEM in Node 26, both ways", () => {
    const opened = inNode26(`
      const suites = [kems, HPKE].map((from) =>
        new HPKE.CipherSuite(from.${exported}, HPKE.KDF_HKDF_SHA256, HPKE.AEAD_AES_256_GCM));
      const results = [];
      for (const [owner, other] of [suites, suites.toReversed()]) {
        const pair = await owner.GenerateKeyPair(true);
        const publicKey = await other.DeserializePublicKey(await owner.SerializePublicKey(pair.publicKey));
        const privateKey = await other.DeserializePrivateKey(await owner.SerializePrivateKey(pair.privateKey), true);
        const sealed = await other.Seal(publicKey, bytes('${hex(message)}'));
        results.push(await owner.Open(pair, sealed.encapsulatedSecret, sealed.ciphertext));
        results.push(await other.Open(privateKey, sealed.encapsulatedSecret, sealed.ciphertext));
      }`);
    expect(opened).toEqual(range(4).map(() => hex(message)));
  });
});
