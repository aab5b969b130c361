/**
 * Makes the `js` backend from the scalar wasm. Every build does so, which is why it cannot go stale.
 * Binaryen's wasm2js will not do: it turns 64-bit arithmetic into calls and branches, on secrets too.
 */
import { readModule } from '../wasm/binary.ts';
import { functionSource } from './function.ts';
import { memorySource } from './memory.ts';
import { HELPERS } from './operators.ts';

/** The body of a function that instantiates the module and returns its exports. */
export function translate(wasm: Uint8Array): string {
  const module = readModule(wasm);
  const code = module.functions.map((each, i) => functionSource(each, i, module)).join('\n');
  const table = module.elements.flatMap(({ at, functions }) =>
    functions.map((index, i) => `table[${at + i}] = f${index};`),
  );
  const data = module.data.map(({ at, bytes }) => `Uint8s.set([${bytes.join()}], ${at});`);
  const exports = [...module.exports].map(([name, index]) =>
    name === 'memory' ? name : `${name}: f${index}`,
  );
  return [
    memorySource(module.pages),
    `let high = 0${module.globals.map((value, i) => `, g${i} = ${value}`).join('')};`,
    ...HELPERS.flatMap(([use, source]) => (use.test(code) ? source : [])),
    code,
    table.length > 0 ? 'const table = [];' : '',
    ...table,
    ...data,
    module.start === undefined ? '' : `f${module.start}();`,
    `return { ${exports.join(', ')} };`,
  ].join('\n');
}
