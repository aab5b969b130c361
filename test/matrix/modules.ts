import { wasmModules } from '../../tools/build/embed.ts';
import { encodeWasm } from '../../tools/build/wasm-text.ts';

/** Bundlers differ in what they escape. */
const unescaped = (text) => text.replaceAll('\\', '');

const starts = [...wasmModules()]
  .filter(([, wasm]) => wasm.length > 99)
  .map(([name, wasm]) => [name, unescaped(encodeWasm(wasm).slice(0, 400))]);

/** The wasm modules in a script, and `js` if it has any of that backend's. */
export function modulesIn(script) {
  const code = unescaped(script);
  return [
    ...starts.filter(([, start]) => code.includes(start)).map(([name]) => name),
    ...(code.includes('declassify') ? ['js'] : []),
  ];
}
