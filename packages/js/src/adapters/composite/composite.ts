/**
 * ML-DSA with Ed25519 or ECDSA (draft-ietf-lamps-pq-composite-sigs-19): secure as long as either is.
 * In each key and signature, ML-DSA's half comes first.
 */
import * as records from '../../algorithms/composite.js';
import { platformSubtle, utf8 } from '../../formats/platform.js';
import { bytes, lengthOf } from '../../runtime/bytes.js';
import type { Engine } from '../../runtime/engine.js';
import type { NttkitError } from '../../runtime/errors.js';
import { createScheme, familyOf, recipes } from '../../runtime/scheme.js';
import type { Recipe } from '../../runtime/scheme.js';
import { exactAsync } from '../../runtime/surplus.js';
import type { Bytes } from '../../runtime/types.js';
import { keyBytes } from '../../schemes/key.js';
import { ed25519, p256, p384 } from './classical.js';
import type { Classical } from './classical.js';
import { ml_dsa44, ml_dsa65, ml_dsa87 } from '../../schemes/signature/ml-dsa.js';
import { anyBytes, readRequest } from '../../schemes/signature/request.js';
import type { Composite, MlDsa } from '../../schemes/signature/types.js';

export type * from '../../schemes/signature/types.js';

type CompositeRecord = (typeof records)[keyof typeof records];

const PREFIX = 'CompositeAlgorithmSignatures2025';

function joined(...parts: Uint8Array[]): Bytes {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

const split = (whole: Bytes, at: number): [Bytes, Bytes] => [
  whole.subarray(0, at),
  whole.subarray(at),
];

function build(
  record: CompositeRecord,
  mlDsa: MlDsa,
  classical: Classical,
): Omit<Composite, 'backend'> {
  const { name, algorithm, status, lengths, label, prehash } = record;

  /** A copy. */
  const keyOf = (key: unknown, part: 'publicKey' | 'secretKey'): Bytes =>
    new Uint8Array(bytes(keyBytes(algorithm, key, part), part, lengths[part]));

  async function withSecret<T>(secretKey: Bytes, use: (seed: Bytes, half: Bytes) => Promise<T>) {
    try {
      return await use(...split(secretKey, mlDsa.lengths.seed));
    } finally {
      secretKey.fill(0);
    }
  }

  const publicKeyOf = async (seed: Bytes, half: Bytes): Promise<Bytes> =>
    joined(mlDsa.getPublicKey(seed), await classical.publicKeyOf(half));

  /** M′, which both halves sign. The arguments have been read when this returns. */
  function representativeOf(source: unknown, options: unknown): Promise<Bytes> {
    // The context's length, and then the context.
    const context = readRequest(options, ['context']).framing.slice(1);
    const message = new Uint8Array(anyBytes(source, 'message'));
    return platformSubtle()
      .digest(prehash, message)
      .then((digest) => joined(utf8(PREFIX + label), context, new Uint8Array(digest)));
  }

  return {
    name,
    algorithm,
    status,
    info: Object.freeze({ type: 'composite' }),
    lengths: Object.freeze(lengths),
    async keygen() {
      // A generator that fails four times is broken, and must not make us spin.
      for (let left = 3; ; left--) {
        const [half, own] = [await classical.generate(), mlDsa.keygen()];
        try {
          const publicKey = joined(own.publicKey, await classical.publicKeyOf(half));
          return { algorithm, publicKey, secretKey: joined(own.seed, half) };
        } catch (error) {
          if (left === 0 || (error as NttkitError).code !== 'INVALID_KEY') throw error;
        } finally {
          for (const spent of [half, own.seed, own.secretKey]) spent.fill(0);
        }
      }
    },
    getPublicKey: async (key) => withSecret(keyOf(key, 'secretKey'), publicKeyOf),
    sign: async (message, key, options) =>
      withSecret(keyOf(key, 'secretKey'), async (seed, half) => {
        const signed = await representativeOf(message, options);
        const first = mlDsa.sign(signed, seed, { context: utf8(label) });
        return joined(first, await classical.sign(signed, half));
      }),
    async verify(claimed, message, key, options) {
      const publicKeys = split(keyOf(key, 'publicKey'), mlDsa.lengths.publicKey);
      const given = anyBytes(claimed, 'signature');
      const signature = new Uint8Array(lengthOf(given) <= lengths.signature ? given : []);
      const [first, second] = split(signature, mlDsa.lengths.signature);
      const signed = await representativeOf(message, options);
      // This half comes first, so that a bad key or a runtime that lacks it is never a mere false.
      return (
        (await classical.verify(second, signed, publicKeys[1])) &&
        mlDsa.verify(first, signed, publicKeys[0], { context: utf8(label) })
      );
    },
  };
}

const composite = (record: CompositeRecord, mlDsa: MlDsa, classical: Classical): Composite =>
  createScheme<Composite>({
    family: familyOf(mlDsa),
    exact: exactAsync,
    build: (engine: () => Engine) =>
      build(record, createScheme(recipes.get(mlDsa) as Recipe<MlDsa>, engine), classical),
  });

/** The smallest, and the one that OpenSSH has. */
export const ml_dsa44_ed25519: Composite = /* @__PURE__ */ composite(
  records.ml_dsa44_ed25519,
  ml_dsa44,
  ed25519,
);
export const ml_dsa44_p256: Composite = /* @__PURE__ */ composite(
  records.ml_dsa44_p256,
  ml_dsa44,
  p256,
);
export const ml_dsa65_ed25519: Composite = /* @__PURE__ */ composite(
  records.ml_dsa65_ed25519,
  ml_dsa65,
  ed25519,
);
/** The one that the draft recommends for general use. */
export const ml_dsa65_p256: Composite = /* @__PURE__ */ composite(
  records.ml_dsa65_p256,
  ml_dsa65,
  p256,
);
export const ml_dsa65_p384: Composite = /* @__PURE__ */ composite(
  records.ml_dsa65_p384,
  ml_dsa65,
  p384,
);
/** Security category 5. */
export const ml_dsa87_p384: Composite = /* @__PURE__ */ composite(
  records.ml_dsa87_p384,
  ml_dsa87,
  p384,
);
