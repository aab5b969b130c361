// The transforms of the two rings of Roy et al., in place. Each takes values in (-q, q). The
// forward ones give any 16-bit values, and the inverse ones β·INTT in (-q, q).
#pragma once

#include "../../../generated/ntt16_p1.h"
#include "../../../generated/ntt16_p2.h"

NK_KERNEL void p1_forward(int16_t *a) { ntt16(&P1_FORWARD, a, a); }
NK_KERNEL void p1_inverse(int16_t *a) { ntt16(&P1_INVERSE, a, a); }
NK_KERNEL void p2_forward(int16_t *a) { ntt16(&P2_FORWARD, a, a); }
NK_KERNEL void p2_inverse(int16_t *a) { ntt16(&P2_INVERSE, a, a); }
