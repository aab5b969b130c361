/** The operations on stand-in keys. A key is expanded at its first use, and stays so while it lives. */
import type { PreparedPublicKey, PreparedSecretKey } from '../../schemes/kem/types.js';
import { schemeOf } from '../../formats/algorithms.js';
import type { Algorithm } from '../../formats/algorithms.js';
import type { PreparedSigningKey, PreparedVerifyingKey } from '../../schemes/signature/types.js';
import type { Bytes } from '../../runtime/types.js';
import { USAGES, checkUsages, refusingWith } from './arguments.js';
import { standIn } from './stand-in.js';
import type { Held } from './stand-in.js';

const prepared = new WeakMap<Held, unknown>();

/** The caller has checked the key's usage, and with that its type and its kind of scheme. */
const withKey = <Prepared, T>(held: Held, use: (key: Prepared) => T): Promise<T> =>
  refusingWith('OperationError', async () => {
    const { algorithm, publicKey, seed } = held;
    const scheme = await schemeOf(algorithm);
    if (!prepared.has(held))
      prepared.set(held, seed ? scheme.prepareSecret(seed) : scheme.prepare(publicKey));
    return use(prepared.get(held) as Prepared);
  });

export const encapsulate = (held: Held) =>
  withKey(held, (key: PreparedPublicKey) => key.encapsulate());

export const decapsulate = (held: Held, ciphertext: Bytes) =>
  withKey(held, (key: PreparedSecretKey) => key.decapsulate(ciphertext));

export const sign = (held: Held, message: Bytes, context: Bytes) =>
  withKey(held, (key: PreparedSigningKey) => key.sign(message, { context }));

export const verify = (held: Held, signature: Bytes, message: Bytes, context: Bytes) =>
  withKey(held, (key: PreparedVerifyingKey) => key.verify(signature, message, { context }));

export async function generate(
  algorithm: Algorithm,
  extractable: boolean,
  usages: string[],
): Promise<CryptoKeyPair> {
  const { public: forPublic, private: forPrivate } = USAGES[algorithm.use];
  const all = checkUsages(usages, [...forPublic, ...forPrivate], `an ${algorithm.name} key`);
  const among = (some: string[]): string[] => all.filter((usage) => some.includes(usage));
  const keys: { publicKey: Bytes; secretKey: Bytes; seed?: Bytes } = await refusingWith(
    'OperationError',
    async () => (await schemeOf(algorithm)).keygen(),
  );
  const { publicKey, secretKey, seed = secretKey.slice() } = keys;
  secretKey.fill(0);
  return {
    publicKey: standIn({ algorithm, extractable: true, usages: among(forPublic), publicKey }),
    privateKey: standIn({ algorithm, extractable, usages: among(forPrivate), publicKey, seed }),
  };
}
