/** The constants of ML-DSA's transform, in the form that src/arith/lane_ntt.h takes. */
import { header, table } from './c.ts';
import { centre, negacyclicTwiddles } from './modular.ts';

const [N, Q, ZETA] = [256, 8380417, 1753];

const quotient = (w: number): number => Math.round((w / Q) * 2 ** 32);

/** 1/q modulo 2^32. Each of Newton's steps doubles the correct bits, of which q itself has 3. */
const qInverse = (steps = 4, x = Q): number =>
  steps === 0 ? x : qInverse(steps - 1, Math.imul(x, 2 - Math.imul(Q, x)));

export function mlDsaHeader(): string {
  const zetas = negacyclicTwiddles(Q, ZETA, Math.log2(N)).map((w) => centre(w, Q));
  const scale = centre(2 ** 32 / N, Q);
  return header(
    ['../src/base.h'],
    `enum { MLDSA_N = ${N}, MLDSA_Q = ${Q}, MLDSA_Q_INVERSE = ${qInverse()} };

// 2^32/n modulo q, which ends the inverse transform of a product.
enum { MLDSA_SCALE = ${scale}, MLDSA_SCALE_QUOTIENT = ${quotient(scale)} };

${table('int32_t MLDSA_ZETAS[MLDSA_N]', zetas, 8)}

${table('int32_t MLDSA_ZETA_QUOTIENTS[MLDSA_N]', zetas.map(quotient), 8)}`,
  );
}
