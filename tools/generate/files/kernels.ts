import { compactionHeader, keccakHeader, sha2Header } from '../constants.ts';
import { knuthYaoHeader } from '../knuth-yao.ts';
import { kredHeader } from '../kred.ts';
import { modulusHeader } from '../mod16.ts';
import { ntt16Header } from '../ntt16.ts';
import { MERSENNE_MODULI, RINGS } from '../rings.ts';

export const files: Record<string, string> = {
  'keccak_constants.h': keccakHeader(),
  'sha256_constants.h': sha2Header(256),
  'sha512_constants.h': sha2Header(512),
  'knuth_yao.h': knuthYaoHeader(),
  'compaction.h': compactionHeader(),
};
for (const n of [256, 512, 1024]) files[`kred_${n}.h`] = kredHeader(n);
for (const q of [...MERSENNE_MODULI, ...RINGS.map((ring) => ring.q)])
  files[`modulus_${q}.h`] = modulusHeader(q);
for (const ring of RINGS) files[`ntt16_${ring.name}.h`] = ntt16Header(ring);
