/** ML-DSA (FIPS 204). A bad signature is no error: `verify` gives false. */
import * as records from '../../algorithms/ml_dsa.js';
import { KEY_OUT_OF_RANGE } from '../../generated/status.js';
import type { Resident } from '../../runtime/arena.js';
import { bytes, isBytes, lengthOf } from '../../runtime/bytes.js';
import type { Engine } from '../../runtime/engine.js';
import { NttkitError } from '../../runtime/errors.js';
import { sizeOf } from '../../runtime/fields.js';
import { operation } from '../../runtime/marshal.js';
import { createScheme } from '../../runtime/scheme.js';
import { exactMethods } from '../../runtime/surplus.js';
import type { Bytes } from '../../runtime/types.js';
import { keyBytes, liveSecretReader, wholeKey } from '../key.js';
import { shake256 } from '../sponge.js';
import type { Sponge } from '../sponge.js';
import {
  MU_BYTES,
  UNFRAMED,
  anyBytes,
  isMisfit,
  messageToSign,
  readRequest,
  rndOf,
} from './request.js';
import type { Request } from './request.js';
import { checkStreamable, startMu, stream } from './stream.js';
import type { MlDsa, PreparedSigningKey, PreparedVerifyingKey } from './types.js';

export type * from './types.js';

type MlDsaRecord = (typeof records)[keyof typeof records];

/** What `prepare` and `prepareSecret` make in C. */
type Prepared = [key: Resident, tr: Bytes];

const TR_BYTES = 64;
const ZEROS = /* @__PURE__ */ new Uint8Array(32);

function explain(status: number): NttkitError {
  const problem =
    status === KEY_OUT_OF_RANGE
      ? 'a coefficient of s1 or s2 is out of range'
      : 'its t0 and tr are not those that the rest of it gives';
  return new NttkitError('INVALID_KEY', `secretKey is damaged: ${problem}`);
}

/** Gives a sponge its last piece, and is done with it. */
function hashed(sponge: Sponge, piece: Uint8Array, length: number): Bytes {
  sponge.absorb(piece, 'message');
  const hash = sponge.squeeze(length);
  sponge.clean();
  return hash;
}

function using<T>(prepared: Prepared, use: (prepared: Prepared) => T): T {
  try {
    return use(prepared);
  } finally {
    prepared[0].clean();
  }
}

function build(record: MlDsaRecord, engine: () => Engine): Omit<MlDsa, 'backend'> {
  const { name, algorithm, status, lengths, shortestDigest, steps } = record;
  const keygen = operation(engine, steps.keygen);
  const getPublicKey = operation(engine, steps.public_key, explain);
  const sign = operation(engine, steps.sign, explain);
  const verify = operation(engine, steps.verify);
  const prepareSecret = operation(engine, steps.prepare_secret, explain);
  const prepare = operation(engine, steps.prepare);
  const signPrepared = operation(engine, steps.sign_prepared, explain);
  const verifyPrepared = operation(engine, steps.verify_prepared);
  const newSponge = shake256(engine);

  const secretOf = liveSecretReader(engine, record, getPublicKey);
  const publicOf = (key: unknown): Uint8Array =>
    bytes(keyBytes(algorithm, key, 'publicKey'), 'publicKey', lengths.publicKey);

  /** Any 32 bytes are a seed, so `sign(secretKey, digest)` would sign the key under the digest. */
  function checkOrder(message: Uint8Array, secretKey: Uint8Array): void {
    if (lengthOf(message) !== lengths.secretKey || lengthOf(secretKey) !== lengths.seed) return;
    try {
      getPublicKey(message);
    } catch (error) {
      if ((error as NttkitError).code === 'INVALID_KEY') return;
      throw error;
    }
    const problem =
      'message is a secret key, so the two look swapped: the order is sign(message, secretKey)';
    throw new NttkitError('INVALID_PARAMETER', problem);
  }

  const longestInOneCall = sizeOf(steps.sign, 'message');
  const isLong = (message: Uint8Array): boolean => lengthOf(message) > longestInOneCall;

  /** The framing and the message for C, which gets μ in place of a long one. */
  function shortened(tr: Bytes, request: Request, message: Uint8Array): [Uint8Array, Uint8Array] {
    if (!isLong(message)) return [request.framing, message];
    return [UNFRAMED, hashed(startMu(newSponge(), tr, request), message, MU_BYTES)];
  }

  function signWith([key, tr]: Prepared, request: Request, message: Uint8Array): Bytes {
    const rnd = rndOf(request, ZEROS);
    return signPrepared(...shortened(tr, request, message), rnd, key)[0];
  }

  function verifyWith(
    [key, tr]: Prepared,
    request: Request,
    message: Uint8Array,
    signature: Uint8Array,
  ): boolean {
    // A cleaned key goes on, to be refused.
    if (key.cell.valid && isMisfit(signature, lengths.signature, message, request)) return false;
    return verifyPrepared(signature, ...shortened(tr, request, message), key)[0][0] === 1;
  }

  return {
    name,
    algorithm,
    status,
    info: Object.freeze({ type: 'ml-dsa' }),
    lengths: Object.freeze(lengths),
    keygen: (seed) => wholeKey(algorithm, keygen(seed)),
    getPublicKey: (key) => getPublicKey(secretOf(key))[0],
    sign(source, given, options) {
      const request = readRequest(options);
      const secretKey = secretOf(given);
      const message = messageToSign(source, request, shortestDigest);
      // A `Key` in the second place leaves no doubt.
      if (isBytes(given)) checkOrder(message, secretKey);
      if (!isLong(message))
        return sign(secretKey, request.framing, message, rndOf(request, ZEROS))[0];
      return using(prepareSecret(secretKey), (key) => signWith(key, request, message));
    },
    verify(claimed, source, publicKey, options) {
      const request = readRequest(options);
      const key = publicOf(publicKey);
      const [signature, message] = [anyBytes(claimed, 'signature'), anyBytes(source, 'message')];
      if (isMisfit(signature, lengths.signature, message, request)) return false;
      if (!isLong(message)) return verify(signature, request.framing, message, key)[0][0] === 1;
      return using(prepare(key), (prepared) => verifyWith(prepared, request, message, signature));
    },
    prepareSecret(secretKey) {
      const prepared = prepareSecret(secretOf(secretKey));
      return exactMethods<PreparedSigningKey>({
        algorithm,
        sign(message, options) {
          const request = readRequest(options);
          return signWith(prepared, request, messageToSign(message, request, shortestDigest));
        },
        clean: () => prepared[0].clean(),
      });
    },
    prepare(source) {
      const publicKey = new Uint8Array(publicOf(source));
      const prepared = prepare(publicKey);
      return exactMethods<PreparedVerifyingKey>({
        algorithm,
        publicKey,
        verify(signature, message, options) {
          const request = readRequest(options);
          const claimed = anyBytes(signature, 'signature');
          return verifyWith(prepared, request, anyBytes(message, 'message'), claimed);
        },
        clean: () => prepared[0].clean(),
      });
    },
    createSigner(secretKey, options) {
      const request = readRequest(options);
      checkStreamable(request);
      const secret = secretOf(secretKey);
      const given = rndOf(request, ZEROS);
      const [key, tr] = prepareSecret(secret);
      const rnd = given && new Uint8Array(given);
      const conclude = (mu: Bytes): Bytes => signPrepared(UNFRAMED, mu, rnd, key)[0];
      return stream('signer', startMu(newSponge(), tr, request), conclude, () => {
        key.clean();
        rnd?.fill(0);
      });
    },
    createVerifier(publicKey, options) {
      const request = readRequest(options);
      checkStreamable(request);
      const [key, tr] = prepare(publicOf(publicKey));
      const conclude = (mu: Bytes, signature: unknown): boolean =>
        verifyWith([key, tr], { framing: UNFRAMED }, mu, anyBytes(signature, 'signature'));
      return stream('verifier', startMu(newSponge(), tr, request), conclude, () => key.clean());
    },
    createMu(publicKey, options) {
      const request = readRequest(options, ['context']);
      const tr = hashed(newSponge(), publicOf(publicKey), TR_BYTES);
      return stream('μ', startMu(newSponge(), tr, request), (mu) => mu);
    },
  };
}

const mlDsa = (record: MlDsaRecord): MlDsa =>
  createScheme<MlDsa>({ family: record.family, build: (engine) => build(record, engine) });

/** ML-DSA-44, security category 2. */
export const ml_dsa44: MlDsa = /* @__PURE__ */ mlDsa(records.ml_dsa44);

/** ML-DSA-65, security category 3. */
export const ml_dsa65: MlDsa = /* @__PURE__ */ mlDsa(records.ml_dsa65);

/** ML-DSA-87, security category 5. */
export const ml_dsa87: MlDsa = /* @__PURE__ */ mlDsa(records.ml_dsa87);
