/** SLH-DSA (FIPS 205), whatever its hash functions. A bad signature is no error: `verify` gives false. */
import type { slh_dsa_shake_128f } from '../../algorithms/slh_shake.js';
import type { Resident } from '../../runtime/arena.js';
import { bytes, lengthOf, partOf } from '../../runtime/bytes.js';
import type { Engine, Family } from '../../runtime/engine.js';
import { NttkitError } from '../../runtime/errors.js';
import { sizeOf } from '../../runtime/fields.js';
import { operation } from '../../runtime/marshal.js';
import { createScheme } from '../../runtime/scheme.js';
import type { Status } from '../../runtime/types.js';
import { keyBytes, wholeKey } from '../key.js';
import { anyBytes, isMisfit, messageToSign, readRequest, rndOf } from './request.js';
import type { KeyAlgorithm, SignatureLengths, SlhDsa } from './types.js';

interface SlhDsaRecord {
  readonly name: string;
  readonly algorithm: KeyAlgorithm;
  readonly status: Status;
  readonly family: Family;
  readonly lengths: SignatureLengths;
  readonly steps: typeof slh_dsa_shake_128f.steps;
}

type Hashing = [message: Resident, position: Resident];

const OPTIONS = ['context', 'extraEntropy', 'prehash'] as const;

const damaged = (): NttkitError =>
  new NttkitError('INVALID_KEY', 'secretKey is damaged or wiped: it does not give its own PK.root');

function build(record: SlhDsaRecord, engine: () => Engine): Omit<SlhDsa, 'backend'> {
  const { name, algorithm, status, lengths, steps } = record;
  const n = lengths.signRand;
  const keygen = operation(engine, steps.keygen);
  const getPublicKey = operation(engine, steps.public_key, damaged);
  const startRandomizer = operation(engine, steps.start_randomizer);
  const startDigest = operation(engine, steps.start_digest);
  const update = operation(engine, steps.update);
  const randomizer = operation(engine, steps.randomizer);
  const sign = operation(engine, steps.sign, damaged);
  const verify = operation(engine, steps.verify);
  const most = sizeOf(steps.update, 'piece');

  const keyOf = (key: unknown, part: 'publicKey' | 'secretKey'): Uint8Array =>
    bytes(keyBytes(algorithm, key, part), part, lengths[part]);

  /** Runs M′ through a hash, a piece at a time, and gives what `conclude` makes of that. */
  function hashed<T>(
    hashing: Hashing,
    parts: Uint8Array[],
    conclude: (...state: Hashing) => [T],
  ): T {
    try {
      for (const part of parts)
        for (let at = 0, end = lengthOf(part); at < end; at += most)
          update(...hashing, partOf(part, at, Math.min(most, end - at)));
      return conclude(...hashing)[0];
    } finally {
      for (const resident of hashing) resident.clean();
    }
  }

  return {
    name,
    algorithm,
    status,
    info: Object.freeze({ type: 'slh-dsa' }),
    lengths: Object.freeze(lengths),
    keygen: (seed) => wholeKey(algorithm, keygen(seed)),
    getPublicKey: (key) => getPublicKey(keyOf(key, 'secretKey'))[0],
    sign(source, given, options) {
      const request = readRequest(options, OPTIONS);
      const secretKey = keyOf(given, 'secretKey');
      const parts = [request.framing, messageToSign(source, request, 2 * n)];
      // Deterministic signing takes PK.seed.
      const rnd = rndOf(request, partOf(secretKey, 2 * n, n));
      const r = hashed(startRandomizer(secretKey, rnd), parts, randomizer);
      const digest = startDigest(r, partOf(secretKey, 2 * n, 2 * n));
      return hashed(digest, parts, (...state) => sign(secretKey, r, ...state));
    },
    verify(claimed, source, given, options) {
      const request = readRequest(options, OPTIONS);
      const publicKey = keyOf(given, 'publicKey');
      const [signature, message] = [anyBytes(claimed, 'signature'), anyBytes(source, 'message')];
      if (isMisfit(signature, lengths.signature, message, request)) return false;
      const digest = startDigest(partOf(signature, 0, n), publicKey);
      const parts = [request.framing, message];
      return hashed(digest, parts, (...state) => verify(signature, publicKey, ...state))[0] === 1;
    },
  };
}

export const slhDsa = (record: SlhDsaRecord): SlhDsa =>
  createScheme<SlhDsa>({ family: record.family, build: (engine) => build(record, engine) });
