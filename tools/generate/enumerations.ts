/** The numbers that C and TypeScript share. */
import { BATCH } from '../records/describe.ts';
import { STATUSES } from '../records/families.ts';
import { LAB_LIMITS, STAGE_KINDS } from '../records/lab.ts';

export const statusHeader = (): string => `#pragma once

typedef enum {\n${STATUSES.map((name) => `  NK_${name},\n`).join('')}} nk_status;

enum { BATCH = ${BATCH} };
`;

export const statusModule = (): string =>
  constantsModule([
    ...STATUSES.map((name, value): [string, number] => [name, value]),
    ['BATCH', BATCH],
  ]);

export const cNames = (prefix: string, names: string[]): string =>
  names.map((name) => `${prefix}_${name.toUpperCase().replace('-', '_')}`).join(', ');

export const cLimits = (prefix: string, limits: Record<string, number>): string =>
  cNames(
    prefix,
    Object.entries(limits).map(([name, value]) => `${name} = ${value}`),
  );

export const constantsModule = (constants: [string, unknown][]): string =>
  constants
    .map(([name, value]) => {
      const suffix = Array.isArray(value) ? ' as const' : '';
      return `export const ${name} = ${JSON.stringify(value)}${suffix};\n`;
    })
    .join('');

export const labConstantsHeader = (): string => `#pragma once

typedef enum { ${cNames('STAGE', STAGE_KINDS)} } stage_kind;
enum { ${cLimits('LAB', LAB_LIMITS)} };
`;

export const labConstantsModule = (): string =>
  constantsModule([...Object.entries(LAB_LIMITS), ['STAGE_KINDS', STAGE_KINDS]]);
