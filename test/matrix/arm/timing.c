// Prints Arm's data-independent timing bit before, during and after a call: from off, then from on.
#include <stdio.h>

#include "../../../packages/core-c/addon/timing.h"

// qemu 7 has the register, but does not say so. An argument makes the system say it.
static unsigned long capabilities;
unsigned long getauxval(unsigned long type) { return type == AT_HWCAP ? capabilities : 0; }

static int state(void) { return has_dit() && read_dit() & DIT_BIT; }

static void call(void) {
  const int before = state();
  const bool was_off = begin_fixed_timing();
  const int during = state();
  end_fixed_timing(was_off);
  printf("%d%d%d ", before, during, state());
}

int main(int count, char **arguments) {
  (void)arguments;
  if (count > 1) capabilities = HWCAP_DIT;
  call();
  begin_fixed_timing();
  call();
  return 0;
}
