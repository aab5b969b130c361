/** HPKE's key schedule (RFC 9180) in its base mode, and what age needs of HKDF-SHA256, all in C. */
import { HPKE_KEMS } from '../algorithms/hpke-kems.js';
import { family } from '../embedded/hkdf.family.js';
import { hkdf_extract, hkdf_hash, hkdf_key_schedule } from '../generated/hkdf.js';
import type { Engine } from '../runtime/engine.js';
import { sizeOf } from '../runtime/fields.js';
import { defaultEngine } from '../runtime/load.js';
import { operation } from '../runtime/marshal.js';
import type { Bytes } from '../runtime/types.js';
import type { KemName } from './kem-key.js';

export const AES_256_GCM = 2;
export const CHACHA20_POLY1305 = 3;

export const MOST_INFO_BYTES = /* @__PURE__ */ sizeOf(hkdf_key_schedule, 'info');

const engine = (): Engine => defaultEngine(family);

export const sha256 = /* @__PURE__ */ operation(engine, hkdf_hash);
export const extract = /* @__PURE__ */ operation(engine, hkdf_extract);

const schedule = /* @__PURE__ */ operation(engine, hkdf_key_schedule);

/** The key and the nonce of the first message. It wipes `sharedSecret`. */
export function keySchedule(
  kem: KemName,
  aead: number,
  sharedSecret: Bytes,
  info: Uint8Array,
): [key: Bytes, nonce: Bytes] {
  try {
    return schedule(HPKE_KEMS[kem].id, aead, sharedSecret, info);
  } finally {
    sharedSecret.fill(0);
  }
}
