/** SHA-256 and HPKE's key schedule, for nttkit/seal and nttkit/age. Only their pages carry it. */
import type { SchemeFamily } from './algorithm.ts';
import { open, secret, upTo, word } from './describe.ts';
import type { Family, Fields, Operation } from './describe.ts';

const operation = (name: string, inputs: Fields, outputs: Fields): Operation => ({
  name: `hkdf_${name}`,
  call: `hkdf_${name}`,
  inputs,
  outputs,
  stack: 2048,
});

const data = secret(upTo(2048), { sample: 150 });

const hkdf: SchemeFamily = {
  name: 'hkdf',
  headers: ['src/hash/hkdf.h'],
  mutated: /hkdf|sha2/,
  algorithms: [],
  small: true,
  firstUse: ['hkdf_key_schedule'],
  operations: [
    operation(
      'key_schedule',
      {
        kemId: word(0xffff, 0x647a),
        aeadId: word(0xffff, 2),
        sharedSecret: secret(32),
        info: open(upTo(2 ** 16), { sample: 70 }),
      },
      { key: secret(32), nonce: secret(12) },
    ),
    operation('hash', { message: data }, { hash: secret(32) }),
    operation(
      'extract',
      { salt: secret(upTo(64), { sample: 40 }), ikm: data },
      { prk: secret(32) },
    ),
  ],
};

export const families = [hkdf];
export const probes: Family[] = [];
