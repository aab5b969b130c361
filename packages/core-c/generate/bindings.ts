/** Both ends of every call, from operations.ts: the C entries and the TypeScript frame layouts. */
import { STATUSES } from '../operations.ts';
import type { Family, Operation } from '../operations.ts';
import { RING_ALGORITHMS, RING_LIMITS, RING_STEPS } from '../operations/ring.ts';

const FIELD_ALIGNMENT = 64;

type Field = [offset: number, bytes: number];

interface Layout {
  bytes: number;
  inputs: Field[];
  outputs: Field[];
}

/** A probe's frame has one more input, the number of times to run. */
export function layoutOf(operation: Operation, probe: boolean): Layout {
  let bytes = 0;
  const place = (size: number): Field => {
    const offset = bytes;
    bytes += Math.ceil(size / FIELD_ALIGNMENT) * FIELD_ALIGNMENT;
    return [offset, size];
  };
  const inputs = [...Object.values(operation.inputs), ...(probe ? [4] : [])].map(place);
  const outputs = Object.values(operation.outputs).map(place);
  return { bytes, inputs, outputs };
}

function entry(operation: Operation, probe: boolean): string {
  const { bytes, inputs, outputs } = layoutOf(operation, probe);
  const pointers = (fields: Field[]): string[] => fields.map(([offset]) => `frame + ${offset}`);
  const inputPointers = pointers(inputs);
  const runs = probe ? `load32(${inputPointers.pop()})` : '1';
  const call = [operation.parameters ?? [], pointers(outputs), inputPointers].flat().join(', ');
  return `X(${operation.name}, ${bytes}, ${operation.stack}, ${runs}, ${operation.call}(${call}))`;
}

export function familySource({ name, headers, operations, probe = false }: Family): string {
  return `${headers.map((path) => `#include "../${path}"\n`).join('')}
#define NK_FAMILY ${name}
#define NK_OPERATIONS(X) \\
  ${operations.map((operation) => entry(operation, probe)).join(' \\\n  ')}
#include "../src/entries.h"
`;
}

export function familyLayouts({ operations, probe = false }: Family, typesPath: string): string {
  const declarations = operations.map((operation) => {
    const { bytes, inputs, outputs } = layoutOf(operation, probe);
    const names = (fields: object): string => Object.keys(fields).join(', ');
    return `/** (${names(operation.inputs)}) → (${names(operation.outputs)}) */
export const ${operation.name} = {
  name: '${operation.name}',
  bytes: ${bytes},
  inputs: ${JSON.stringify(inputs)},
  outputs: ${JSON.stringify(outputs)},
} as const satisfies Layout;
`;
  });
  return `import type { Layout } from '${typesPath}';\n\n${declarations.join('\n')}`;
}

export const statusHeader = (): string =>
  `#pragma once\n\ntypedef enum {\n${STATUSES.map((name) => `  NK_${name},\n`).join('')}} nk_status;\n`;

export const statusModule = (): string =>
  STATUSES.map((name, value) => `export const ${name} = ${value};\n`).join('');

export const largestFrame = ({ operations, probe = false }: Family): number =>
  Math.max(...operations.map((operation) => layoutOf(operation, probe).bytes));

export function ringStepsHeader(): string {
  const members = (names: string[]): string =>
    names.map((name) => `RING_${name.toUpperCase().replace('-', '_')}`).join(', ');
  const limits = Object.entries(RING_LIMITS).map(([name, value]) => `${name} = ${value}`);
  return `#pragma once

typedef enum { ${members([...RING_STEPS, 'STEPS'])} } ring_step;
typedef enum { ${members([...RING_ALGORITHMS, 'ALGORITHMS'])} } ring_algorithm;
enum { ${members(limits)} };
`;
}

export const ringStepsModule = (): string =>
  [
    ...RING_STEPS.map((name, value) => [name, value]),
    ...Object.entries(RING_LIMITS),
    ['ALGORITHMS', `${JSON.stringify(RING_ALGORITHMS)} as const`],
  ]
    .map(([name, value]) => `export const ${name} = ${value};\n`)
    .join('');
