// X-Wing (draft-connolly-cfrg-xwing-kem-11), also called MLKEM768-X25519, and TLS's X25519MLKEM768.
#pragma once

#include "../mlkem/mlkem.h"

#include "../curve/x25519.h"

#define HYBRID_KEM ML_KEM768
#define HYBRID_LABEL "\\.//^\\"
enum { HYBRID_KEM_RANK = 3, SCALAR_CANDIDATES = 1, TLS_GROUP_FIRST = false };

#include "tls.h"
