/** Both ends of every call, from operations.ts: the C entries and the TypeScript frame layouts. */
import { STATUSES } from '../operations.ts';
import type { Family, Operation } from '../operations.ts';
import { LAB_LIMITS, STAGE_KINDS } from '../operations/lab.ts';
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

export function familySource({ name, headers, operations, narrow, probe = false }: Family): string {
  return `${narrow ? '#define NK_TWO_ROWS_AT_MOST\n' : ''}${headers.map((path) => `#include "../${path}"\n`).join('')}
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

const cNames = (prefix: string, names: string[]): string =>
  names.map((name) => `${prefix}_${name.toUpperCase().replace('-', '_')}`).join(', ');

const cLimits = (prefix: string, limits: Record<string, number>): string =>
  cNames(
    prefix,
    Object.entries(limits).map(([name, value]) => `${name} = ${value}`),
  );

const constantsModule = (constants: [string, unknown][]): string =>
  constants
    .map(([name, value]) => {
      const suffix = Array.isArray(value) ? ' as const' : '';
      return `export const ${name} = ${JSON.stringify(value)}${suffix};\n`;
    })
    .join('');

export const ringStepsHeader = (): string => `#pragma once

typedef enum { ${cNames('RING', [...RING_STEPS, 'STEPS'])} } ring_step;
typedef enum { ${cNames('RING', [...RING_ALGORITHMS, 'ALGORITHMS'])} } ring_algorithm;
enum { ${cLimits('RING', RING_LIMITS)} };
`;

export const ringStepsModule = (): string =>
  constantsModule([
    ...RING_STEPS.map((name, value): [string, number] => [name, value]),
    ...Object.entries(RING_LIMITS),
    ['ALGORITHMS', RING_ALGORITHMS],
  ]);

export const labConstantsHeader = (): string => `#pragma once

typedef enum { ${cNames('STAGE', STAGE_KINDS)} } stage_kind;
enum { ${cLimits('LAB', LAB_LIMITS)} };
`;

export const labConstantsModule = (): string =>
  constantsModule([...Object.entries(LAB_LIMITS), ['STAGE_KINDS', STAGE_KINDS]]);
