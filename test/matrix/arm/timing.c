// Prints Arm's data-independent timing bit before, during and after a call: from off, then from on.
#include <stdio.h>

#include "../../../packages/core-c/addon/timing.h"

static int state(void) { return has_dit() && read_dit() & DIT_BIT; }

static void call(void) {
  const int before = state();
  const bool was_off = begin_fixed_timing();
  const int during = state();
  end_fixed_timing(was_off);
  printf("%d%d%d ", before, during, state());
}

int main(void) {
  call();
  begin_fixed_timing();
  call();
  return 0;
}
