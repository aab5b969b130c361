/**
 * The `js` backend's source, as it ships, under the check of equal traces. Each function hashes its
 * conditions, indices and the operands of its divisions, and what it passes to the memory's methods.
 */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAst } from 'vite';
import { exportsEngine } from '../../packages/js/src/runtime/wasm.ts';
import { WASM_FLAGS } from '../build/targets.ts';
import { ROOT } from '../project.ts';
import type { Family } from '../records/describe.ts';
import { runFrame } from '../replay/frames.ts';
import { translate } from '../translate/module.ts';
import { callsOf } from './calls.ts';
import type { Options } from './checks.ts';
import { cover } from './coverage.ts';
import { PLANTED, PLANTED_SOURCES, expectSymptoms } from './planted.ts';
import { buildWasm } from './programs.ts';
import { compareTraces } from './traces.ts';
import type { Tracer } from './traces.ts';

interface Node {
  type: string;
  start: number;
  end: number;
  [child: string]: unknown;
}

const isNode = (value: unknown): value is Node => typeof Object(value).type === 'string';
const childrenOf = (node: Node): Node[] => Object.values(node).flat().filter(isNode);
const isDivision = ({ operator }: Node): boolean => /^[/%]=?$/.test(`${operator}`);

/** The parts of a node that show, each with whether only its truth does. */
function shownIn(node: Node): [part: unknown, isCondition: boolean][] {
  const { type, test, left, right, callee } = node;
  assert.ok(!/^(&&|\|\||\?\?)=$/.test(`${node['operator']}`), 'a logical assignment');
  if (type === 'LogicalExpression') return [[left, true]];
  if (type === 'SwitchStatement') return [[node['discriminant'], false]];
  if (type === 'MemberExpression' && node['computed']) return [[node['property'], false]];
  if (isDivision(node)) return [left, right].map((part) => [part, false]);
  if (type !== 'CallExpression') return test && type !== 'SwitchCase' ? [[test, true]] : [];
  // The value that a DataView or `fill` writes does not show.
  const method = `${Object(Object(callee).property).name}`;
  const given = node['arguments'] as Node[];
  const shown = /^[gs]etU?[iI]nt/.test(method)
    ? given.slice(0, 1)
    : method === 'fill' || method === 'copyWithin'
      ? given.slice(Number(method === 'fill'))
      : [];
  return shown.map((part) => [part, false]);
}

interface Instrumented {
  source: string;
  functions: string[];
  divides: boolean;
}

/** `source` declares the function that instantiates a module. */
function instrument(source: string): Instrumented {
  const functions = ['the module'];
  let [declassify, divides] = ['', false];
  const root = parseAst(source) as unknown as Node;
  (function find(node: Node): void {
    if (node.type === 'Property' && Object(node['key']).name === 'declassify')
      declassify = Object(node['value']).name;
    childrenOf(node).forEach(find);
  })(root);

  function rewrite(node: Node, owner: number, depth: number): string {
    if (node.type === 'FunctionDeclaration') {
      const { name } = Object(node['id']);
      if (depth === 1 && name === declassify)
        return `function ${name}(a, b) { $declassify(a, b); }`;
      [owner, depth] = [functions.push(name) - 1, depth + 1];
    }
    divides ||= isDivision(node);
    const shown = new Map(shownIn(node));
    let [text, at] = ['', node.start];
    for (const child of childrenOf(node).toSorted((a, b) => a.start - b.start)) {
      // A shorthand property is both its key and its value.
      if (child.start < at) continue;
      const inner = rewrite(child, owner, depth);
      const hook = shown.get(child) ? '$test' : '$see';
      text +=
        source.slice(at, child.start) +
        (shown.has(child) ? ` ${hook}(${owner}, (${inner}))` : inner);
      at = child.end;
    }
    return text + source.slice(at, node.end);
  }
  const rewritten = rewrite(root, 0, 0);
  return { source: rewritten, functions, divides };
}

function tracerOf({ source, functions }: Instrumented): Tracer {
  const hashes = new Int32Array(functions.length);
  let [log, replayed]: [number[], Uint8Array | undefined] = [[], undefined];
  function see<T extends number | bigint>(owner: number, value: T): T {
    const word = typeof value === 'number' ? value : Number(BigInt(value) % 2147483647n);
    const mixed = Math.imul((hashes[owner] as number) ^ word, 0x2c1b3c6d);
    hashes[owner] = ((mixed << 13) | (mixed >>> 19)) + 1;
    return value;
  }
  const test = <T>(owner: number, value: T): T => (see(owner, value ? 1 : 0), value);
  function declassify(at: number, bytes: number): void {
    const value = new Uint8Array(memory.buffer, at, bytes);
    if (replayed) value.set(replayed.subarray(log.length, log.length + bytes));
    log.push(...value);
  }
  const make = new Function('$see', '$test', '$declassify', `return (${source})();`);
  const exports: WebAssembly.Exports = make(see, test, declassify);
  const [engine, memory] = [exportsEngine('js', exports), exports['memory'] as WebAssembly.Memory];

  return async (_name, before, replay) => {
    engine.memory(before.length);
    hashes.fill(0);
    [log, replayed] = [[], replay];
    const result = runFrame(engine, before);
    const seen = new Map(
      functions.flatMap((name, i) => (hashes[i] ? [[name, `${hashes[i]}`]] : [])),
    );
    return { ...result, declassified: Uint8Array.from(log), seen };
  };
}

function shipped({ name }: Family): string {
  const text = readFileSync(join(ROOT, 'dist/browser', `${name}.js.js`), 'utf8');
  const declared = childrenOf(parseAst(text) as unknown as Node).filter(
    ({ type }) => type !== 'ExportNamedDeclaration',
  );
  assert.equal(declared.length, 1, `${name}'s translation is no longer one function`);
  return text.slice(declared[0]?.start, declared[0]?.end);
}

export async function javascript({ families, long }: Options): Promise<void> {
  const [scanned, pairs]: [string[], string[]] = [[], []];
  for (const family of families.filter(({ variableTime }) => !variableTime)) {
    const code = instrument(shipped(family));
    assert.ok(family.divides || !code.divides, `${family.name} has a division`);
    scanned.push(...family.operations.map(({ name }) => name));
    pairs.push(...(await compareTraces(tracerOf(code), callsOf(family), long)));
  }
  const subject = { backend: 'js', label: 'js', families };
  cover('Division scan', subject, scanned, 'entries');
  cover('Equal traces', subject, pairs, 'pairs');

  const source = join(PLANTED_SOURCES, 'planted.c');
  const wasm = await buildWasm('planted', source, PLANTED, WASM_FLAGS['wasm-scalar']);
  const code = instrument(`function planted() { ${translate(wasm)} }`);
  const leaks = ['branch', 'address', 'dividend', 'divisor', 'length', 'selection'];
  const symptoms = Object.fromEntries(leaks.map((name) => [name, /depends on a secret/]));
  await expectSymptoms(symptoms, (calls) => compareTraces(tracerOf(code), calls, false));
  assert.ok(code.divides, 'the planted division was not found');
  console.log(`  found the planted ${leaks.join(', ')}`);
}
