import { secret, word } from './describe.ts';
import type { Family, Field, Fields, Operation } from './describe.ts';
import { keyHandling } from './key-handling.ts';

/** A number is a field of that size. */
type Sizes = Record<string, number | Field>;

const fields = (sizes: Sizes): Fields =>
  Object.fromEntries(
    Object.entries(sizes).map(([name, size]) => [
      name,
      typeof size === 'number' ? secret(size) : size,
    ]),
  );

/** A kernel behind the function `probe_<call>`. It sees no real secret, so nothing is wiped. */
export function kernel(
  name: string,
  inputs: Sizes,
  outputs: Sizes,
  { call = name, parameters }: { call?: string; parameters?: string } = {},
): Operation {
  return {
    name,
    call: `probe_${call}`,
    parameters,
    inputs: fields(inputs),
    outputs: fields(outputs),
    stack: 0,
  };
}

/** A probe also repeats its family's operations, so that a benchmark can loop over them in C. */
export function probeOf(family: Family, kernels: Operation[]): Family {
  return {
    ...family,
    name: `${family.name}_probe`,
    headers: [
      `test/${family.name}_probe.h`,
      ...family.headers.filter((header) => keyHandling.headers.includes(header)),
    ],
    operations: [...family.operations, ...kernels].map((operation) => ({
      ...operation,
      inputs: { ...operation.inputs, runs: word(undefined, 1) },
      repeated: true,
    })),
    probe: true,
  };
}
