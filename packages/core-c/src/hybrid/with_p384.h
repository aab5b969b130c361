// MLKEM1024-P384, and TLS's SecP384r1MLKEM1024.
#pragma once

#include "../mlkem/mlkem.h"

#include "../curve/p384.h"

#define HYBRID_KEM ML_KEM1024
#define HYBRID_LABEL "MLKEM1024-P384"
enum { HYBRID_KEM_RANK = 4, SCALAR_CANDIDATES = 1, TLS_GROUP_FIRST = true };

#include "tls.h"
