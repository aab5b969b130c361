/** Composite ML-DSA (draft-ietf-lamps-pq-composite-sigs-19). It has no C of its own. */
import { lengthsOf } from './algorithm.ts';
import type { Algorithm } from './algorithm.ts';
import { mlDsa } from './ml-dsa.ts';

/** In bytes. ECDSA's keys and signatures are DER, and a signature may be shorter. */
const CLASSICAL = {
  Ed25519: { jose: 'Ed25519', publicKey: 32, secretKey: 32, signature: 64 },
  'ECDSA-P256': { jose: 'ES256', publicKey: 65, secretKey: 51, signature: 72 },
  'ECDSA-P384': { jose: 'ES384', publicKey: 97, secretKey: 64, signature: 104 },
};

function record(
  arc: number,
  set: number,
  classical: keyof typeof CLASSICAL,
  hash: number,
): Algorithm {
  const inner = mlDsa.algorithms.find(({ name }) => name === `ml_dsa${set}`) as Algorithm;
  const { publicKey = 0, seed = 0, signature = 0 } = lengthsOf(inner);
  const half = CLASSICAL[classical];
  const draftName = `MLDSA${set}-${classical}-SHA${hash}`;
  return {
    name: `${inner.name}_${classical.replace('ECDSA-', '').toLowerCase()}`,
    kind: 'composite',
    status: 'draft',
    entry: 'composite',
    wrapper: 'adapters/composite/composite',
    operations: [],
    lengths: {
      publicKey: publicKey + half.publicKey,
      secretKey: seed + half.secretKey,
      signature: signature + half.signature,
    },
    constants: { label: `COMPSIG-${draftName}`, prehash: `SHA-${hash}` },
    key: {
      name: `${inner.key?.name}-${half.jose}`,
      aliases: RegExp(`^${draftName}$`),
      oid: `1.3.6.1.5.5.7.6.${arc}`,
      pkcs8: 'expanded',
      ...(classical !== 'Ed25519' && { noJwk: true }),
    },
  };
}

export const composites = [
  record(39, 44, 'Ed25519', 512),
  record(40, 44, 'ECDSA-P256', 256),
  record(48, 65, 'Ed25519', 512),
  record(45, 65, 'ECDSA-P256', 512),
  record(46, 65, 'ECDSA-P384', 512),
  record(49, 87, 'ECDSA-P384', 512),
];
