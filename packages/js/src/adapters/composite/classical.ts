/** The classical halves of the composites. They are the platform's, and this only converts their bytes. */
import { fromBase64, toBase64Url } from '../../formats/base64.js';
import { INTEGER, OCTET_STRING, SEQUENCE, membersOf } from '../../formats/der.js';
import { readElement, writeElement, writeIdentifier } from '../../formats/der.js';
import { platformSubtle } from '../../formats/platform.js';
import { p256_point } from '../../generated/p256.js';
import { p384_point } from '../../generated/p384.js';
import { NttkitError, reasonOf } from '../../runtime/errors.js';
import { operation } from '../../runtime/marshal.js';
import { randomBytes } from '../../runtime/random.js';
import { defaultEngineOf } from '../../runtime/scheme.js';
import type { Bytes, Scheme } from '../../runtime/types.js';

/** Keys and signatures are in the draft's forms. */
export interface Classical {
  generate(): Promise<Bytes>;
  publicKeyOf(secretKey: Bytes): Promise<Bytes>;
  sign(message: Bytes, secretKey: Bytes): Promise<Bytes>;
  verify(signature: Bytes, message: Bytes, publicKey: Bytes): Promise<boolean>;
}

type Named = { readonly name: string; readonly namedCurve?: string };

async function load(
  algorithm: Named,
  argument: 'publicKey' | 'secretKey',
  format: 'raw' | 'pkcs8' | 'jwk',
  data: Bytes | JsonWebKey,
  extractable = false,
): Promise<CryptoKey> {
  const [subtle, half] = [platformSubtle(), algorithm.namedCurve ?? algorithm.name];
  const usage = argument === 'secretKey' ? 'sign' : 'verify';
  try {
    return await subtle.importKey(format as 'raw', data as Bytes, algorithm, extractable, [usage]);
  } catch (cause) {
    if (Object(cause).name === 'DataError')
      throw new NttkitError('INVALID_KEY', `${argument} has no valid ${half} half`, { cause });
    const message = `this runtime's WebCrypto has no ${half} signatures: ${reasonOf(cause)}`;
    throw new NttkitError('UNSUPPORTED', message, { cause });
  }
}

const ED25519 = { name: 'Ed25519' };

async function ed25519Key(secretKey: Bytes, extractable: boolean): Promise<CryptoKey> {
  const inner = writeElement(OCTET_STRING, secretKey);
  const field = writeElement(OCTET_STRING, inner);
  const der = writeElement(SEQUENCE, [INTEGER, 1, 0], writeIdentifier('1.3.101.112'), field);
  try {
    return await load(ED25519, 'secretKey', 'pkcs8', der, extractable);
  } finally {
    for (const spent of [inner, field, der]) spent.fill(0);
  }
}

export const ed25519: Classical = {
  generate: async () => randomBytes(32),
  async publicKeyOf(secretKey) {
    const { x = '' } = await platformSubtle().exportKey('jwk', await ed25519Key(secretKey, true));
    return fromBase64(x) as Bytes;
  },
  sign: async (message, secretKey) =>
    new Uint8Array(
      await platformSubtle().sign(ED25519, await ed25519Key(secretKey, false), message),
    ),
  async verify(signature, message, publicKey) {
    const key = await load(ED25519, 'publicKey', 'raw', publicKey);
    return signature.length === 64 && platformSubtle().verify(ED25519, key, signature, message);
  },
};

/** WebCrypto's r ‖ s as two of DER's integers. */
function encodeSignature(both: Bytes): Bytes {
  const integers = [both.subarray(0, both.length / 2), both.subarray(both.length / 2)].map(
    (bytes) => {
      const digits = bytes.subarray(bytes.findIndex(Boolean));
      return writeElement(INTEGER, (digits[0] ?? 0) >= 0x80 ? [0] : [], digits);
    },
  );
  return writeElement(SEQUENCE, ...integers);
}

/** Gives nothing unless `der` is the one encoding of some r ‖ s. */
function decodeSignature(der: Bytes, width: number): Bytes | undefined {
  const both = new Uint8Array(2 * width);
  try {
    membersOf(readElement(der)).forEach(({ body }, i) => {
      const digits = body.subarray(-width);
      both.set(digits, width * (i + 1) - digits.length);
    });
  } catch {
    return undefined;
  }
  return encodeSignature(both).join() === der.join() ? both : undefined;
}

/** `hybrid` has the curve's code. Some browsers take no private key without its point. */
function ecdsa(
  bits: number,
  oid: string,
  point: typeof p256_point,
  hybrid: () => Promise<Scheme>,
): Classical {
  const [width, namedCurve] = [bits / 8, `P-${bits}`];
  const algorithm = { name: 'ECDSA', namedCurve, hash: `SHA-${bits}` };
  const invalid = (): NttkitError =>
    new NttkitError('INVALID_KEY', `secretKey has no valid ${namedCurve} half`);

  /** An ECPrivateKey, with its curve and without its point. */
  const wrap = (scalar: Bytes): Bytes =>
    writeElement(
      SEQUENCE,
      [INTEGER, 1, 1, OCTET_STRING, width],
      scalar,
      writeElement(0xa0, readElement(writeIdentifier(oid)).body),
    );
  const SCALAR_AT = 7;

  function scalarIn(secretKey: Bytes): Bytes {
    const isFraming = (i: number): boolean => i < SCALAR_AT || i >= SCALAR_AT + width;
    if (wrap(new Uint8Array(width)).some((byte, i) => isFraming(i) && byte !== secretKey[i]))
      throw invalid();
    return secretKey.subarray(SCALAR_AT, SCALAR_AT + width);
  }

  async function publicKeyOf(secretKey: Bytes): Promise<Bytes> {
    const scheme = await hybrid();
    return operation(() => defaultEngineOf(scheme), point, invalid)(scalarIn(secretKey))[0];
  }

  return {
    // One scalar in 2^32 is out of range for P-256, and keygen then draws again.
    async generate() {
      const scalar = randomBytes(width);
      const secretKey = wrap(scalar);
      scalar.fill(0);
      return secretKey;
    },
    publicKeyOf,
    async sign(message, secretKey) {
      const own = await publicKeyOf(secretKey);
      const parts = [scalarIn(secretKey), own.subarray(1, 1 + width), own.subarray(1 + width)];
      const [d, x, y] = parts.map(toBase64Url) as [string, string, string];
      const key = await load(algorithm, 'secretKey', 'jwk', {
        kty: 'EC',
        crv: namedCurve,
        d,
        x,
        y,
      });
      return encodeSignature(new Uint8Array(await platformSubtle().sign(algorithm, key, message)));
    },
    async verify(signature, message, publicKey) {
      // WebCrypto may take other forms of a point.
      const raw = publicKey[0] === 4 ? publicKey : new Uint8Array(publicKey.length);
      const key = await load(algorithm, 'publicKey', 'raw', raw);
      const both = decodeSignature(signature, width);
      return both !== undefined && platformSubtle().verify(algorithm, key, both, message);
    },
  };
}

export const p256: Classical = /* @__PURE__ */ ecdsa(
  256,
  '1.2.840.10045.3.1.7',
  p256_point,
  async () => (await import('../../algorithms/lazy-p256.js')).ml_kem768_p256,
);

export const p384: Classical = /* @__PURE__ */ ecdsa(
  384,
  '1.3.132.0.34',
  p384_point,
  async () => (await import('../../algorithms/lazy-p384.js')).ml_kem1024_p384,
);
