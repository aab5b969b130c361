// No backend is used before it has given a family's known answer.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checksumOf } from '../../packages/js/src/runtime/known-answers.ts';
import { knownAnswerOf } from '../../tools/build/known-answers.ts';
import { ADDON, ROOT } from '../../tools/project.ts';
import { FAMILIES } from '../../tools/records/families.ts';
import { wasmEngine } from '../../tools/wasm/engine.ts';
import { modulePath } from '../../tools/wasm/modules.ts';
import { hasCompiler } from '../support/environment.ts';
import { runModule } from '../support/node.ts';
import { newFolder } from '../support/tarball.ts';

test.each(FAMILIES)('a wrong bit from any call of $name changes its checksum', (family) => {
  const known = knownAnswerOf(family);
  const [expected, , ...calls] = known;
  const engine = wasmEngine('simd128', readFileSync(modulePath(family, 'simd128')));
  expect(checksumOf(engine, known)).toBe(expected);
  for (const [wrong, call] of calls.entries()) {
    // The furthest field that is not scratch is this call's last result.
    const offsets = call.slice(2, 32).filter((word, i) => i % 2 === 0 && word < 2 ** 15);
    let count = 0;
    const run = () => {
      const status = engine.run();
      if (count++ === wrong) engine.memory(0)[Math.max(...offsets)] ^= 1;
      return status;
    };
    expect(checksumOf({ ...engine, run }, known)).not.toBe(expected);
  }
  expect(engine.memory(0).some(Boolean)).toBe(false);
});

const REPORT = `
  const { ml_kem768 } = await import('nttkit');
  const { ml_dsa65 } = await import('nttkit/ml-dsa');
  const { unavailableBackends, withBackend } = await import('nttkit/backends');
  const backends = [ml_kem768.backend, ml_dsa65.backend];
  const byName = await withBackend(ml_kem768, subject).then((kem) => kem.backend, (error) => error.code);
  const reason = (await unavailableBackends()).find(({ name }) => name === subject)?.reason;
  console.log(JSON.stringify({ backends, reason, byName }));`;

function copyOfPackage(...paths) {
  const cwd = newFolder();
  for (const name of ['package.json', 'dist', ...paths])
    cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
  return cwd;
}

test('an engine that miscompiles the vector code gives way to the scalar wasm', () => {
  // The first module that it compiles subtracts where it should add, in lanes of 16 bits.
  const source = `
    const [subject, { Module }] = ['simd128', WebAssembly];
    WebAssembly.Module = function (code) {
      WebAssembly.Module = Module;
      const [bytes, add] = [Buffer.from(code), Buffer.from('fd8e01', 'hex')];
      while (bytes.includes(add)) bytes[bytes.indexOf(add) + 1] = 0x91;
      return new Module(bytes);
    };`;
  expect(runModule(source + REPORT, { cwd: copyOfPackage() })).toEqual({
    backends: ['wasm-scalar', 'wasm-scalar'],
    reason: 'it failed the known-answer test of ml_kem',
    byName: 'NO_BACKEND',
  });
});

describe.runIf(hasCompiler && process.platform === 'linux')('the addon', () => {
  const prebuild = relative(ROOT, ADDON);
  const subject = `const subject = 'native-scalar';`;

  test('gives way to wasm if it was miscompiled', () => {
    const cwd = copyOfPackage(dirname(prebuild));
    const [code, keccakConstant] = [readFileSync(ADDON), Buffer.from('8a80000000000080', 'hex')];
    while (code.includes(keccakConstant)) code[code.indexOf(keccakConstant)] ^= 1;
    writeFileSync(join(cwd, prebuild), code);
    expect(runModule(subject + REPORT, { cwd })).toEqual({
      backends: ['simd128', 'simd128'],
      reason: 'it failed the known-answer test of ml_kem',
      byName: 'NO_BACKEND',
    });
  });

  test('loads on macOS only by name', () => {
    const cwd = copyOfPackage();
    cpSync(dirname(ADDON), join(cwd, `prebuilds/darwin-${process.arch}`), { recursive: true });
    const source = `Object.defineProperty(process, 'platform', { value: 'darwin' });${subject}${REPORT}`;
    expect(runModule(source, { cwd })).toEqual({
      backends: ['simd128', 'simd128'],
      reason: expect.stringContaining('loads only by name'),
      byName: 'native-scalar',
    });
    expect(runModule(source, { cwd, env: { NTTKIT_BACKEND: 'native-scalar' } })).toEqual({
      backends: ['native-scalar', 'native-scalar'],
      byName: 'native-scalar',
    });
  });
});
