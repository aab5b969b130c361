/** The operations on stand-in keys. Their callers have checked each key's usage. */
import { schemeNamed } from '../../formats/algorithms.js';
import type { Algorithm } from '../../formats/algorithms.js';
import { standIn } from '../../formats/stand-in.js';
import type { Held, Purpose } from '../../formats/stand-in.js';
import type { Bytes } from '../../runtime/types.js';
import type { PreparedPublicKey, PreparedSecretKey } from '../../schemes/kem/types.js';
import type {
  MlDsa,
  PreparedSigningKey,
  PreparedVerifyingKey,
} from '../../schemes/signature/types.js';
import { withExpanded } from '../expanded.js';
import { ADDED, USAGES, checkUsages, fail, refusingWith } from './arguments.js';
import type { AddedAlgorithm } from './types.js';

export const algorithmOf = ({ algorithm }: Purpose): Algorithm =>
  ADDED.find(({ name }) => name === algorithm) ??
  fail('NotSupportedError', 'key is of an algorithm that this version of nttkit lacks');

const schemeOf = (purpose: Purpose) => schemeNamed(algorithmOf(purpose).name as AddedAlgorithm);

export function makeKey(purpose: Purpose, publicKey: Bytes, seed?: Bytes): Promise<CryptoKey> {
  if (seed && purpose.usages.length === 0) fail('SyntaxError', 'a private key must have a usage');
  return standIn(purpose, publicKey, seed);
}

const withKey = <Prepared, T>(held: Held, use: (key: Prepared) => T): Promise<T> =>
  refusingWith('OperationError', () => withExpanded(held, () => schemeOf(held), use));

export const encapsulate = (held: Held) =>
  withKey(held, (key: PreparedPublicKey) => key.encapsulate());

export const decapsulate = (held: Held, ciphertext: Bytes) =>
  withKey(held, (key: PreparedSecretKey) => key.decapsulate(ciphertext));

/** Some milliseconds of hashing. Between two, the event loop gets a turn. */
const SLICE_BYTES = 2 ** 21;

function inSlices<Stream extends { update(chunk: Bytes): unknown }, T>(
  held: Held,
  message: Bytes,
  start: (scheme: MlDsa, key: Parameters<MlDsa['prepare']>[0]) => Stream,
  finish: (stream: Stream) => T,
): Promise<T> {
  return refusingWith('OperationError', async () => {
    const key = { ...held, seed: await held.seed?.() };
    const stream = start((await schemeOf(held)) as MlDsa, key);
    for (let at = 0; at < message.length; at += SLICE_BYTES) {
      await new Promise((resume) => setTimeout(resume));
      stream.update(message.subarray(at, at + SLICE_BYTES));
    }
    return finish(stream);
  });
}

export function sign(held: Held, message: Bytes, context: Bytes): Promise<Bytes> {
  if (message.length <= SLICE_BYTES)
    return withKey(held, (key: PreparedSigningKey) => key.sign(message, { context }));
  const start = (scheme: MlDsa, key: object) => scheme.createSigner(key, { context });
  return inSlices(held, message, start, (signer) => signer.finish());
}

export function verify(
  held: Held,
  signature: Bytes,
  message: Bytes,
  context: Bytes,
): Promise<boolean> {
  if (message.length <= SLICE_BYTES)
    return withKey(held, (key: PreparedVerifyingKey) =>
      key.verify(signature, message, { context }),
    );
  const start = (scheme: MlDsa, key: object) => scheme.createVerifier(key, { context });
  return inSlices(held, message, start, (verifier) => verifier.finish(signature));
}

export async function generate(
  { name: algorithm, use }: Algorithm,
  extractable: boolean,
  usages: string[],
): Promise<CryptoKeyPair> {
  const { public: forPublic, private: forPrivate } = USAGES[use];
  const all = checkUsages(usages, [...forPublic, ...forPrivate], `an ${algorithm} key`);
  const among = (some: string[]): string[] => all.filter((usage) => some.includes(usage));
  const purpose = { algorithm, extractable, usages: among(forPrivate) };
  return refusingWith('OperationError', async () => {
    const { publicKey, secretKey, seed } = (await schemeOf(purpose)).keygen();
    secretKey.fill(0);
    return {
      publicKey: await makeKey(
        { algorithm, extractable: true, usages: among(forPublic) },
        publicKey,
      ),
      privateKey: await makeKey(purpose, publicKey, seed),
    };
  });
}
