/** All that follows from the records of the algorithms, as modules of packages/js/src/algorithms. */
import { posix } from 'node:path';
import { inspect } from 'node:util';
import { lengthsOf } from '../records/algorithm.ts';
import type { Algorithm, SchemeFamily } from '../records/algorithm.ts';
import { composites } from '../records/composite.ts';
import { ALGORITHMS, FAMILIES } from '../records/families.ts';

const literal = (value: unknown): string => inspect(value, { depth: null, breakLength: 100 });
const namesOf = (algorithms: Algorithm[]): string => algorithms.map(({ name }) => name).join(', ');
const distinct = (field: 'entry' | 'wrapper', algorithms: Algorithm[]): [string, Algorithm[]][] =>
  [...new Set(algorithms.map((each) => each[field]))].map((value) => [
    value,
    algorithms.filter((each) => each[field] === value),
  ]);

const WITH_KEYS = ALGORITHMS.filter(({ key }) => key);

/** What the wrappers get. A bundler drops the records, and so the steps, that a page does not use. */
function recordsModule(family: Pick<SchemeFamily, 'name' | 'algorithms'>): string {
  const records = family.algorithms.map((algorithm) => {
    const { name, status, key, constants, operations } = algorithm;
    const facts = { name, ...(key && { algorithm: key.name }), status, ...constants };
    const lines = Object.entries(facts).map(([fact, value]) => `  ${fact}: ${literal(value)},\n`);
    lines.push(`  lengths: ${JSON.stringify(lengthsOf(algorithm))},\n`);
    if (operations.length === 0) return `export const ${name} = {\n${lines.join('')}} as const;\n`;
    // The wasm goes into one wrapper's file. Any other wrapper asks that one for the family.
    if (algorithm.wrapper === family.algorithms[0]?.wrapper) lines.push('  family,\n');
    return `export const ${name} = {
${lines.join('')}  steps: {
${operations.map((operation) => `    ${operation.step}: ${operation.name},\n`).join('')}  },
} as const;
`;
  });
  const used = new Set(
    family.algorithms.flatMap((each) => each.operations.map(({ name }) => name)),
  );
  if (used.size === 0) return records.join('\n');
  return `import { family } from '../embedded/${family.name}.family.js';
import { ${[...used].join(', ')} } from '../generated/${family.name}.js';

${records.join('\n')}`;
}

function tableModule(): string {
  const rows = WITH_KEYS.map((algorithm) => {
    const { publicKey, seed, secretKey } = lengthsOf(algorithm);
    const lengths = {
      publicKey,
      ...(seed && { seed }),
      ...(secretKey !== seed && { expanded: secretKey }),
    };
    const row = { ...algorithm.key, use: algorithm.kind === 'kem' ? 'enc' : 'sig', lengths };
    return `export const ${algorithm.name}: Algorithm = ${literal(row)};\n`;
  });
  return `import type { Row } from '../formats/algorithm.js';
import type { KeyAlgorithm } from './names.js';

export type Algorithm = Row<KeyAlgorithm>;

${rows.join('\n')}
export const ALGORITHMS: readonly Algorithm[] = [${namesOf(WITH_KEYS)}];
`;
}

function hpkeModule(): string {
  const rows = WITH_KEYS.flatMap((each) =>
    each.key?.hpke
      ? [[each.key.name, { id: each.key.hpke, enc: lengthsOf(each)['cipherText'] }]]
      : [],
  );
  return `/** Each KEM's number in HPKE's registry, and the bytes of its ciphertext. */
export const HPKE_KEMS = ${literal(Object.fromEntries(rows))};
`;
}

function namesModule(): string {
  const union = (algorithms: Algorithm[]): string =>
    algorithms.map(({ key }) => `\n  | '${key?.name}'`).join('');
  return `/** The names that JWK and WebCrypto use. MLKEM768-X25519 is X-Wing. Later releases may add names. */
export type KeyAlgorithm =${union(WITH_KEYS)};

/** Those that nttkit/webcrypto adds. Later releases may add names. */
export type AddedAlgorithm =${union(WITH_KEYS.filter(({ key }) => key?.webCrypto))};
`;
}

const lazyName = (wrapper: string): string => `lazy-${posix.basename(wrapper)}`;

function loadersModule(): string {
  const lines = (line: (algorithm: Algorithm) => string): string =>
    WITH_KEYS.map((each) => `  '${each.key?.name}': ${line(each)}\n`).join('');
  return `/** The scheme of each kind of key. */
export interface Schemes {
${lines(({ name, wrapper }) => `typeof import('../${wrapper}.js').${name};`)}}

/** A page then fetches only the schemes that its keys need. */
export const LOADERS: { [Name in keyof Schemes]: () => Promise<Schemes[Name]> } = {
${lines(({ name, wrapper }) => `async () => (await import('./${lazyName(wrapper)}.js')).${name},`)}};
`;
}

const lazyModule = (wrapper: string, algorithms: Algorithm[]): string =>
  `// Vite warns about a dynamic import of what the page also imports statically, so this stands between.
export { ${namesOf(algorithms)} } from '../${wrapper}.js';
`;

export const algorithmModules = (): [name: string, text: string][] => [
  ['names', namesModule()],
  ['table', tableModule()],
  ['hpke-kems', hpkeModule()],
  ['loaders', loadersModule()],
  ...[...FAMILIES, { name: 'composite', algorithms: composites }]
    .filter(({ algorithms }) => algorithms.length > 0)
    .map((family): [string, string] => [family.name, recordsModule(family)]),
  ...distinct('wrapper', WITH_KEYS).map(([wrapper, algorithms]): [string, string] => [
    lazyName(wrapper),
    lazyModule(wrapper, algorithms),
  ]),
];

/** The lists that `npm start`, the benchmark, the course and the tests go through. */
export function schemeLists(): string {
  const ofKinds = (...kinds: Algorithm['kind'][]): string =>
    namesOf(ALGORITHMS.filter(({ kind }) => kinds.includes(kind)));
  const imports = distinct('entry', ALGORITHMS).map(
    ([entry, algorithms]) => `import { ${namesOf(algorithms)} } from 'nttkit/${entry}';\n`,
  );
  return `${imports.join('')}
/** Every scheme by which two parties come to share a secret. */
export const SCHEMES = [${ofKinds('kem', 'exchange', 'encryption')}];

export const SIGNERS = [${ofKinds('signature')}];

/** Their calls are async. */
export const COMPOSITES = [${ofKinds('composite')}];
`;
}
