/** Both ends of every call, from its description: the C entry, and what the marshaller needs. */
import { fieldsOf, indexOf, structsOf } from '../records/describe.ts';
import type { Family, NamedField, Operation } from '../records/describe.ts';

/** The room in include/nttkit.h's header. */
const [MOST_FIELDS, MOST_STRUCTS] = [15, 31];

const isVariable = ({ size }: NamedField): boolean => typeof size === 'object' && 'most' in size;

function cArgument({ size, word }: NamedField, i: number): string {
  if (word !== undefined) return `WORD(${i})`;
  return typeof size === 'object' ? `FIELD(${i}), BYTES(${i})` : `FIELD(${i})`;
}

function cCheck({ size, word, each }: NamedField, i: number): string {
  if (word !== undefined) return `HAS_WORD(${i}, ${word}u)`;
  if (typeof size !== 'object') return `HAS(${i}, ${size}${each ? ' * COUNT' : ''})`;
  if ('most' in size) return `HAS_UP_TO(${i}, ${size.most})`;
  return `(${size.either.map((bytes) => `HAS(${i}, ${bytes})`).join(' || ')})`;
}

function entry(operation: Operation): string {
  const { name, stack, call, parameters, batch, repeated } = operation;
  const fields = fieldsOf(operation);
  if (fields.length > MOST_FIELDS) throw new Error(`${name} has too many fields`);
  if (fields.some(({ scratch }, i) => !scratch && fields[i - 1]?.scratch))
    throw new Error(`${name} must have its scratch last`);
  const all = fields.map(cArgument);
  const outputs = all.splice(Object.keys(operation.inputs).length);
  const runs = repeated ? all.pop() : '1';
  const fits = [...(batch ? ['COUNT <= BATCH'] : []), ...fields.map(cCheck)].join(' && ');
  const list = [parameters ?? [], outputs, batch ? 'COUNT' : [], all].flat().join(', ');
  return `X(${name}, ${stack}, ${runs}, ${fits}, ${call}(${list}))`;
}

export function familySource(family: Family): string {
  const { name, headers, operations, narrow, declarations = [] } = family;
  const structs = structsOf(family);
  if (structs.length > MOST_STRUCTS) throw new Error(`${name} has too many structures`);
  return `${narrow ? '#define NK_TWO_ROWS_AT_MOST\n' : ''}${headers.map((path) => `#include "../${path}"\n`).join('')}${declarations.map((line) => `${line}\n`).join('')}
#define NK_FAMILY ${name}
#define NK_STRUCT_SIZES ${structs.join(', ') || 0}
#define NK_OPERATIONS(X) \\
  ${operations.map(entry).join(' \\\n  ')}
#include "../src/entries.h"
`;
}

/** A Field of runtime/fields.ts. */
function runtimeField(field: NamedField, structs: string[]): string {
  const { name, size, random, each, resident, changed, scratch } = field;
  const sizes =
    typeof size === 'number'
      ? { bytes: size }
      : typeof size === 'string'
        ? { struct: structs.indexOf(size) }
        : 'most' in size
          ? { bytes: size.most, variable: true }
          : { bytes: size.either[0], or: size.either[1] };
  const word = field.word !== undefined;
  const traits = { random, each, word, resident, changed, scratch };
  const set = Object.entries(traits).filter(([, value]) => value);
  return JSON.stringify({ name, ...sizes, ...Object.fromEntries(set) });
}

const label = ({ name }: NamedField): string => name.replaceAll(' ', '_');

function argumentType({ input, resident, word, each }: NamedField): string {
  if (!input || word !== undefined) return 'number';
  return resident ? 'Resident' : each ? 'unknown[]' : 'unknown';
}

/** The marshaller checks bytes itself, so it takes them as unknown. A batch's results are one element's. */
function signature(operation: Operation): string {
  const fields = fieldsOf(operation);
  const given = fields.filter((field) => field.input || isVariable(field));
  const required = given.findLastIndex(({ random }) => !random);
  const list = given.map(
    (field, i) =>
      `${label(field)}${field.input ? '' : 'Bytes'}${i > required ? '?' : ''}: ${argumentType(field)}`,
  );
  const results = fields
    .filter(({ input, scratch }) => !input && !scratch)
    .slice(operation.batch ? 1 : 0)
    .map((field) => `${label(field)}: ${field.resident ? 'Resident' : 'Bytes'}`);
  return `Operation<[${list.join(', ')}], [${results.join(', ')}]>`;
}

/** `sources` is the path from the module to packages/js/src. */
export function familyModule(family: Family, sources: string): string {
  const structs = structsOf(family);
  const constants = new Map<string, string>();
  function constantFor(field: NamedField): string {
    const value = runtimeField(field, structs);
    if (!constants.has(value)) constants.set(value, `${label(field)}_${constants.size}`);
    return constants.get(value) as string;
  }
  const operations = family.operations.map((operation) => {
    const side = (input: boolean): string =>
      fieldsOf(operation)
        .filter((field) => field.input === input)
        .map(constantFor)
        .join(', ');
    return `export const ${operation.name}: ${signature(operation)} =
  { index: ${indexOf(family, operation.name)}, inputs: [${side(true)}], outputs: [${side(false)}] };
`;
  });
  const body = operations.join('\n');
  const imports = Object.entries({
    Resident: 'runtime/arena',
    Operation: 'runtime/fields',
    Bytes: 'runtime/types',
  })
    .filter(([type]) => body.includes(`: ${type}`))
    .map(([type, path]) => `import type { ${type} } from '${sources}/${path}.js';\n`);
  const fields = [...constants].map(([value, name]) => `const ${name} = ${value};\n`);
  return `${imports.join('')}\n${fields.join('')}\n${body}`;
}
