// SLH-DSA-SHA2-128s and -128f.
#pragma once

#define SLH_X(name) sha256_##name
#include "sha2.h"
