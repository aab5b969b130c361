// BFV over four primes, as far as a rotation needs. It shows the arithmetic, and is not secure: its
// noise is too small, and nttkit/ring is not meant for secrets.
import { randomFillSync } from 'node:crypto';
import { createRing, findPrimes } from 'nttkit/ring';

/** Plaintexts are modulo this. */
export const T = 65537n;

export function createBfv(n) {
  const rings = findPrimes({ n, bits: 55, count: 4 }).map((q) => createRing({ n, q }));
  const Q = rings.reduce((product, { q }) => product * q, 1n);
  // A polynomial modulo Q is a list of transformed values, one in each ring.
  const lift = (coefficients) => rings.map((ring) => ring.forward(coefficients));
  const small = () => lift(randomFillSync(new Int8Array(n)).map((x) => x % 2));
  const s = small();

  /** (m + e - a·s, a) */
  function encrypt(m) {
    const [a, e] = [
      rings.map((ring) => ring.fromValues(randomFillSync(new BigUint64Array(n)))),
      small(),
    ];
    return [rings.map((r, j) => r.subtract(r.add(m[j], e[j]), r.pointwise(a[j], s[j]))), a];
  }

  /** Gives a function that turns an encryption of m(X) into one of m(X^k), in place. */
  function rotator(k) {
    // Key i encrypts s(X^k) modulo prime i, and zero modulo the others.
    const keys = rings.map((_, i) =>
      encrypt(rings.map((ring, j) => ring.scale(ring.automorphism(s[j], k), i === j ? 1 : 0))),
    );
    const digits = rings.map(() => new BigUint64Array(n));
    const room = rings.map((ring) => digits.map((zeros) => ring.forward(zeros)));
    return ([c0, c1]) => {
      rings.forEach((ring, i) =>
        ring.inverse(ring.automorphism(c1[i], k, { out: c1[i] }), { out: digits[i] }),
      );
      rings.forEach((ring, j) => {
        const lifted = digits.map((digit, i) =>
          i === j ? c1[j] : ring.forward(digit, { out: room[j][i] }),
        );
        const switched = ring.dot(
          lifted,
          keys.map(([b]) => b[j]),
          { out: room[j][j] },
        );
        ring.add(ring.automorphism(c0[j], k, { out: c0[j] }), switched, { out: c0[j] });
        ring.dot(
          lifted,
          keys.map(([, a]) => a[j]),
          { out: c1[j] },
        );
      });
    };
  }

  return {
    rotator,
    encrypt: (message) => encrypt(lift(message).map((m, j) => rings[j].scale(m, Q / T))),
    /** c0 + c1·s modulo each prime: the message times Q/T, and a little noise. */
    phase: ([c0, c1]) => rings.map((r, j) => r.inverse(r.add(c0[j], r.pointwise(c1[j], s[j])))),
    primes: rings.map(({ q }) => q),
  };
}
