// The calls that are worth cutting short, and what must hold afterwards.
import { expect } from 'vitest';
import { hex, seeded } from '../support/data.ts';

const { bytes: random } = seeded('situations');

/** A call on something that the cut may have used up: it is right, or says so. */
function expectRightOrUsed(call, expected) {
  let outcome;
  try {
    outcome = hex(call());
  } catch (error) {
    outcome = error.code;
  }
  expect([hex(expected), 'ALREADY_USED']).toContain(outcome);
}

// A situation sets up, and gives the call to cut and the check that follows it. The check cleans up.

function ofKem(kem) {
  const { publicKey, secretKey } = kem.keygen(random(kem.lengths.seed));
  const { cipherText, sharedSecret } = kem.encapsulate(publicKey, random(kem.lengths.msgRand));
  const after = () => expect(kem.decapsulate(cipherText, secretKey)).toEqual(sharedSecret);
  const plain = (cut) => () => ({ cut, after });
  const withKey = (cut, mayBeCleaned) => () => {
    const key = kem.prepareSecret(secretKey);
    return {
      cut: () => cut(key),
      after() {
        if (mayBeCleaned) expectRightOrUsed(() => key.decapsulate(cipherText), sharedSecret);
        else expect(key.decapsulate(cipherText)).toEqual(sharedSecret);
        key.clean();
      },
    };
  };
  return {
    keygen: plain(() => kem.keygen()),
    encapsulate: plain(() => kem.encapsulate(publicKey)),
    decapsulate: plain(() => kem.decapsulate(cipherText, secretKey)),
    ...(kem.keygenMany && {
      keygenMany: plain(() => kem.keygenMany(2)),
      decapsulateMany: plain(() => kem.decapsulateMany([cipherText, cipherText], secretKey)),
    }),
    ...(kem.prepare && {
      'a prepared key': withKey((key) => key.decapsulate(cipherText)),
      'keygen beside a prepared key': withKey(() => kem.keygen()),
      clean: withKey((key) => key.clean(), true),
      prepareSecret: withKey(() => kem.prepareSecret(secretKey)),
    }),
  };
}

function ofExchange(scheme) {
  const seed = random(scheme.lengths.seed);
  const { message } = scheme.offer(seed);
  const bob = scheme.accept(message);
  const withOffer = (cut) => () => {
    const offer = scheme.offer(seed);
    return {
      cut: () => cut(offer),
      after() {
        expectRightOrUsed(() => offer.finish(bob.message), bob.sharedSecret);
        offer.clean();
        expect(scheme.offer(seed).finish(bob.message)).toEqual(bob.sharedSecret);
      },
    };
  };
  return {
    offer: withOffer(() => scheme.offer().clean()),
    accept: withOffer(() => scheme.accept(message)),
    finish: withOffer((offer) => offer.finish(bob.message)),
    clean: withOffer((offer) => offer.clean()),
  };
}

function ofEncryption(scheme) {
  const { publicKey, secretKey } = scheme.keygen(random(32));
  const message = random(scheme.lengths.message);
  const cipherText = scheme.encrypt(publicKey, message, random(32));
  const after = () => expect(scheme.decrypt(cipherText, secretKey)).toEqual(message);
  return {
    keygen: () => ({ cut: () => scheme.keygen(), after }),
    encrypt: () => ({ cut: () => scheme.encrypt(publicKey, message), after }),
  };
}

function ofSignature(scheme) {
  const { secretKey } = scheme.keygen(random(32));
  const [first, second, options] = [random(50), random(200), { extraEntropy: false }];
  const sign = (...pieces) => scheme.sign(Buffer.concat(pieces), secretKey, options);
  const [ofFirst, ofBoth] = [sign(first), sign(first, second)];
  const after = () => expect(sign(first)).toEqual(ofFirst);
  return {
    keygen: () => ({ cut: () => scheme.keygen(), after }),
    sign: () => ({ cut: () => scheme.sign(first, secretKey), after }),
    update() {
      const signer = scheme.createSigner(secretKey, options);
      signer.update(first);
      return {
        cut: () => signer.update(second),
        // The piece is wholly in or wholly out, or the signer refuses.
        after() {
          let outcome;
          try {
            outcome = hex(signer.finish());
          } catch (error) {
            outcome = error.code;
          }
          signer.clean();
          expect([hex(ofFirst), hex(ofBoth), 'ALREADY_USED']).toContain(outcome);
        },
      };
    },
  };
}

export const situationsOf = (scheme) =>
  (scheme.offer ? ofExchange : scheme.encrypt ? ofEncryption : scheme.sign ? ofSignature : ofKem)(
    scheme,
  );

const ENTRIES = ['ml-kem', 'hybrid', 'tls', 'ml-dsa', 'newhope', 'nttru', 'ring-lwe'];

export async function schemesFrom(load) {
  const modules = await Promise.all(ENTRIES.map((entry) => load(entry)));
  return modules.flatMap((module) => Object.values(module).filter((value) => value?.lengths));
}

/** Checks that the next key is fresh: no run of zeros, and no 8 bytes that an earlier one had. */
export function freshKeyChecker(kem) {
  const seen = new Set();
  return () => {
    const { seed } = kem.keygen();
    for (let at = 0; at < seed.length; at += 8) {
      const word = hex(seed.subarray(at, at + 8));
      if (word.includes('0'.repeat(14)) || seen.has(word)) expect.fail(`a weak seed: ${hex(seed)}`);
      seen.add(word);
    }
  };
}

/** The memory of a scheme's engine, stack included. `runtime` is the package's own. */
export function memoryOf(runtime, scheme) {
  const engine = runtime.loadEngine(runtime.recipes.get(scheme).family, scheme.backend, true);
  const arena = runtime.arenaOf(engine);
  const all = () => Buffer.from(engine.memory(0).buffer);
  arena.reset();
  const pristine = Buffer.from(all().subarray(0, engine.memory(0).byteOffset));
  const zeros = Buffer.alloc(2 ** 23);
  return {
    /** A result that was complete when the cut came is a forgotten key, and waits for the collector. */
    dropForgotten: () => arena.reset(),
    expectWiped() {
      const [own, rest] = [all().subarray(0, pristine.length), all().subarray(pristine.length)];
      expect(own.equals(pristine), 'the stack is wiped').toBe(true);
      expect(rest.equals(zeros.subarray(0, rest.length)), 'the arena is wiped').toBe(true);
    },
  };
}
