/** Says which package has a program that could not be started. */
import { basename } from 'node:path';

/** Debian's, where its name is not the program's own. */
const PACKAGES: [program: RegExp, name: string][] = [
  [/^qemu-/, 'qemu-user'],
  [/^aarch64-linux-gnu-/, 'gcc-aarch64-linux-gnu'],
  [/^x86_64-linux-gnu-/, 'gcc-x86-64-linux-gnu'],
  [/^(objdump|objcopy|readelf|nm|as|ld)$/, 'binutils'],
  [/^llvm-/, 'llvm-19'],
  [/^(ld\.)?lld/, 'lld-19'],
  [/^clang(-\d+)?$/, 'clang-19'],
  [/^cc$/, 'gcc'],
];

/** Any other error stays as it is. */
export function explainMissing<E>(error: E): E | Error {
  const { code, syscall, path = '' } = error as NodeJS.ErrnoException;
  if (code !== 'ENOENT' || !syscall?.startsWith('spawn')) return error;
  const program = basename(path);
  const name = PACKAGES.find(([pattern]) => pattern.test(program))?.[1] ?? program;
  return new Error(`${path} is missing: install the package ${name}, as .ci/run does`);
}
