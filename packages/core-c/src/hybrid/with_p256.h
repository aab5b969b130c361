// MLKEM768-P256, and TLS's SecP256r1MLKEM768.
#pragma once

#include "../mlkem/mlkem.h"

#include "../curve/p256.h"

#define HYBRID_KEM ML_KEM768
#define HYBRID_LABEL "MLKEM768-P256"
enum { HYBRID_KEM_RANK = 3, SCALAR_CANDIDATES = 4, TLS_GROUP_FIRST = true };

#include "tls.h"
