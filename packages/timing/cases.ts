/** The work that `npm start`, the benchmark and the demo time. Each case checks what it computes. */
import type { Bytes } from 'nttkit';
import type { KeyExchange } from 'nttkit/newhope';
import type { AnyPolynomial, Ring } from 'nttkit/ring';
import type { RingLwe } from 'nttkit/ring-lwe';
import { assertSame } from './harness.ts';
import type { Case } from './harness.ts';

/** The part of a KEM that a cycle uses, which other packages have too. */
export interface PlainKem {
  keygen(): { publicKey: Uint8Array; secretKey: Uint8Array };
  encapsulate(publicKey: Uint8Array): { cipherText: Uint8Array; sharedSecret: Uint8Array };
  decapsulate(cipherText: Uint8Array, secretKey: Uint8Array): Uint8Array;
}

export interface PlainSigner {
  keygen(): { publicKey: Uint8Array; secretKey: Uint8Array };
  sign(message: Uint8Array, secretKey: Uint8Array): Uint8Array;
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;
}

export interface AsyncKem<Key> {
  keygen(): Promise<{ publicKey: Key; secretKey: Key }>;
  encapsulate(publicKey: Key): Promise<{ cipherText: ArrayBuffer; sharedSecret: Bytes }>;
  decapsulate(cipherText: ArrayBuffer, secretKey: Key): Promise<Bytes>;
}

/** Returns the two secrets that must agree, and then what each side sent. */
type Cycle = () => [Uint8Array, Uint8Array, Uint8Array, Uint8Array];

export function cycleOf(scheme: PlainKem | KeyExchange | RingLwe): Cycle {
  if ('offer' in scheme) {
    return () => {
      const alice = scheme.offer();
      const bob = scheme.accept(alice.message);
      return [alice.finish(bob.message), bob.sharedSecret, alice.message, bob.message];
    };
  }
  if ('encrypt' in scheme) {
    // Seeded, because a few random messages in a million decrypt wrongly.
    const seed = new Uint8Array(32).fill(7);
    const message = new Uint8Array(scheme.lengths.message).fill(7);
    return () => {
      const { publicKey, secretKey } = scheme.keygen(seed);
      const cipherText = scheme.encrypt(publicKey, message, seed);
      return [scheme.decrypt(cipherText, secretKey), message, publicKey, cipherText];
    };
  }
  return () => {
    const { publicKey, secretKey } = scheme.keygen();
    const { cipherText, sharedSecret } = scheme.encapsulate(publicKey);
    return [scheme.decapsulate(cipherText, secretKey), sharedSecret, publicKey, cipherText];
  };
}

/** A whole exchange, both sides, through the public API. */
export function cycleCase(id: string, scheme: PlainKem | KeyExchange | RingLwe): Case {
  const cycle = cycleOf(scheme);
  return {
    id,
    run(count) {
      for (let i = 0; i < count; i++) {
        const secrets = cycle();
        assertSame(secrets[0], secrets[1]);
      }
    },
  };
}

/** A key pair, a signature of 32 bytes and its verification. */
export const signingCycleCase = (id: string, scheme: PlainSigner): Case => ({
  id,
  run(count) {
    const message = new Uint8Array(32).fill(7);
    for (let i = 0; i < count; i++) {
      const { publicKey, secretKey } = scheme.keygen();
      if (!scheme.verify(scheme.sign(message, secretKey), message, publicKey))
        throw new Error('a benchmark made a signature that does not verify');
    }
  },
});

/** Waiting costs time, so only the asynchronous KEMs do it. */
export const asyncCycleCase = <Key>(id: string, kem: AsyncKem<Key>): Case => ({
  id,
  async run(count) {
    for (let i = 0; i < count; i++) {
      const { publicKey, secretKey } = await kem.keygen();
      const { cipherText, sharedSecret } = await kem.encapsulate(publicKey);
      assertSame(await kem.decapsulate(cipherText, secretKey), sharedSecret);
    }
  },
});

type AnyRing = Ring<number | bigint, AnyPolynomial>;

/** Reduced coefficients, in the type of the ring's own results. */
export function randomPolynomial({ n, q }: AnyRing): AnyPolynomial {
  const fractions = Array.from({ length: n }, () => Math.random());
  return q <= 2 ** 31
    ? Int32Array.from(fractions, (x) => x * Number(q))
    : BigUint64Array.from(fractions, (x) => BigInt(Math.floor(x * Number(q))) % BigInt(q));
}

const wordsOf = ({ buffer }: AnyPolynomial): Int32Array => new Int32Array(buffer);

/** `judge` is the same ring with another algorithm. A case that `reuses` gives `out`. */
export function productCase(id: string, ring: AnyRing, judge: AnyRing, reuses = false): Case {
  const [a, b] = [randomPolynomial(ring), randomPolynomial(ring)];
  const expected = judge.multiply(a, b);
  const options = reuses ? { out: ring.add(a, b) } : undefined;
  return {
    id,
    run(count) {
      for (let i = 1; i < count; i++) ring.multiply(a, b, options);
      assertSame(wordsOf(ring.multiply(a, b, options)), wordsOf(expected));
    },
  };
}
