// What can be checked on Linux of the tarball's addons for Windows and macOS.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { CALLED, JUMP_BYTES, linkImage } from '../../tools/build/image.ts';
import { objectsOf, tableFlags, tablesOf } from '../../tools/build/native.ts';
import { distanceIn } from '../../tools/build/port.ts';
import { PORTS, TARGETS, llvm } from '../../tools/build/targets.ts';
import { FAMILIES } from '../../tools/records/families.ts';
import { CORE } from '../../tools/project.ts';
import { encodeCalls } from '../../tools/replay/record.ts';
import { oneOfEachKind, recordCalls } from '../../tools/replay/samples.ts';
import { hasPorts } from '../support/environment.ts';
import { installTarball, newFolder } from '../support/tarball.ts';

const prebuild = (project, platform) =>
  join(project, 'node_modules/nttkit/prebuilds', platform, 'nttkit.node');

const choiceOf = ({ arch, only }) => {
  const name = arch === process.arch ? 'addon' : `addon-${arch}`;
  return { name, families: FAMILIES, arch, only };
};

const matches = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match.slice(1));

describe.runIf(hasPorts)('the ports', () => {
  let project, calls;
  beforeAll(async () => {
    project = await installTarball();
    calls = encodeCalls(FAMILIES.flatMap((family) => oneOfEachKind(recordCalls(family))));
  });

  const bytesOf = ({ platform }) => readFileSync(prebuild(project, platform));
  const dump = ({ platform }, ...options) =>
    execFileSync(llvm('llvm-objdump'), [...options, prebuild(project, platform)], {
      encoding: 'utf8',
    });

  test.each(PORTS)("$platform holds the machine code of Linux's objects", async (port) => {
    const [file, choice] = [bytesOf(port), choiceOf(port)];
    const [objects, tables] = [objectsOf(choice), tablesOf(choice)];
    const distance = distanceIn(file);
    const { code } = await linkImage({ objects, tables, distance, folder: newFolder() });
    expect(code.length).toBeGreaterThan(500_000);
    expect(file.includes(code.subarray(CALLED.length * JUMP_BYTES))).toBe(true);
  });

  test('win32-x64 names only libraries of the system, and can be placed anywhere', () => {
    const headers = dump({ platform: 'win32-x64' }, '--private-headers');
    expect(
      matches(headers, /DLL Name: (\S+)/g)
        .flat()
        .toSorted(),
    ).toEqual(['kernel32.dll', 'msvcrt.dll']);
    expect(headers).toMatch(/DYNAMIC_BASE\s+NX_COMPAT/);
  });

  describe.each(PORTS.filter(({ platform }) => platform.startsWith('darwin')))(
    '$platform',
    (port) => {
      const machO = (option) => dump(port, '--macho', option);

      test('is a bundle for that processor, which needs only libSystem and Node-API', () => {
        const headers = machO('--private-headers');
        expect(headers).toMatch(new RegExp(`${port.triple.split('-')[0]} +ALL +0x00 +BUNDLE`, 'i'));
        expect(matches(headers, /^ +name (\S+)/gm)).toEqual([['/usr/lib/libSystem.B.dylib']]);
        expect(headers).not.toMatch(/initprot rwx/);
        expect(machO('--exports-trie')).toContain('_napi_register_module_v1');
        const lazy = matches(machO('--lazy-bind'), /^__DATA.* (\S+ +\S+)$/gm).flat();
        const known = /^flat-namespace +_napi_\w+$|^libSystem +_(calloc|free|strcmp|strlen)$/;
        expect(lazy.length).toBeGreaterThan(10);
        expect(lazy.filter((line) => !known.test(line))).toEqual([]);
      });

      test('its label leaves out the signature, which signing it again replaces', () => {
        const [[start]] = matches(
          machO('--private-headers'),
          /LC_CODE_SIGNATURE.*?dataoff (\d+)/gs,
        );
        const label = JSON.parse(readFileSync(`${prebuild(project, port.platform)}.json`, 'utf8'));
        expect(label.bytes).toBe(Number(start));
      });

      test('has a signature that covers every page', () => {
        const file = bytesOf(port);
        const [[start]] = matches(
          machO('--private-headers'),
          /LC_CODE_SIGNATURE.*?dataoff (\d+)/gs,
        );
        const directory = file.subarray(Number(start) + file.readUInt32BE(Number(start) + 16));
        const [magic, hashesAt, limit] = [0, 16, 32].map((at) => directory.readUInt32BE(at));
        expect([magic, limit]).toEqual([0xfade0c02, Number(start)]);
        const [page, hashes] = [2 ** directory[39], []];
        for (let at = 0; at < limit; at += page)
          hashes.push(
            createHash('sha256')
              .update(file.subarray(at, Math.min(at + page, limit)))
              .digest(),
          );
        expect(directory.indexOf(Buffer.concat(hashes))).toBe(hashesAt);
      });

      /** Assembly for Linux that holds the whole file, with the pointers that macOS would set. */
      function asLoaded() {
        const [file, path] = [bytesOf(port), prebuild(project, port.platform)];
        const pointers = [
          ...matches(machO('--rebase'), /(0x\w+) +pointer/g).map(([at]) => [
            Number(at),
            `file + ${file.readBigUInt64LE(Number(at))}`,
          ]),
          ...matches(machO('--bind'), /(0x\w+) .* _(mem\w+)$/gm).map(([at, name]) => [
            Number(at),
            name,
          ]),
        ].toSorted(([a], [b]) => a - b);
        const lines = ['.section .file, "awx"', '.p2align 14', 'file:'];
        let done = 0;
        for (const [at, value] of pointers) {
          if (at > done) lines.push(`.incbin "${path}", ${done}, ${at - done}`);
          lines.push(`.quad ${value}`);
          done = at + 8;
        }
        lines.push(`.incbin "${path}", ${done}`);
        for (const [at, name] of matches(machO('--exports-trie'), /(0x\w+) +_(nk_\w+)/g))
          lines.push(`.globl ${name}`, `.set ${name}, file + ${at}`);
        return `${lines.join('\n')}\n`;
      }

      test('laid out as macOS would, its kernels give the bytes of wasm and wipe the stack', () => {
        const { crossCompiler, machine, triple } = TARGETS.find(({ arch }) => arch === port.arch);
        const cwd = newFolder();
        writeFileSync(join(cwd, 'file.s'), asLoaded());
        const sources = [join(CORE, 'test/replay.c'), 'file.s'];
        const flags = ['-O2', '-Wl,-z,now', ...tableFlags(choiceOf(port))];
        execFileSync(crossCompiler, [...flags, ...sources, '-o', 'replay'], { cwd, stdio: 'pipe' });
        const emulator =
          port.arch === process.arch
            ? []
            : [`qemu-${machine}`, '-L', `/usr/${triple}`, '-cpu', 'max'];
        const [program, ...args] = [...emulator, './replay', 'stack'];
        expect(execFileSync(program, args, { cwd, input: calls, encoding: 'utf8' })).toMatch(
          /\d+ calls on .*scalar, 0 failed/,
        );
      }, 600_000);
    },
  );
});
