// X-Wing's operations, and its curve.
#pragma once

#include "../src/hybrid/with_x25519.h"
#include "curve_probe.h"
