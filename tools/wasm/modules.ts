/** Where the committed wasm lives, and what it was built from. */
import { join } from 'node:path';
import { CORE, ROOT, hashFiles, listFiles } from '../project.ts';
import type { WasmBackend } from '../build/targets.ts';
import type { Family } from '../records/describe.ts';

export const MODULES = join(ROOT, 'packages/wasm/modules');
export const SOURCES_HASH = join(MODULES, 'sources.sha256');

export const modulePath = (family: Pick<Family, 'name'>, backend: WasmBackend): string =>
  join(MODULES, `${family.name}.${backend}.wasm`);

export function hashSources(): string {
  const c = ['include', 'src', 'generated'].map((folder) => join(CORE, folder));
  const probes = listFiles(join(CORE, 'test')).filter((file) => file.endsWith('probe.h'));
  const build = [
    'environment.yml',
    ...['binary.ts', 'build.ts', 'compile.ts', 'constants.ts', 'stack.ts'].map(
      (name) => `tools/wasm/${name}`,
    ),
  ];
  return hashFiles([...c, ...probes, ...build.map((path) => join(ROOT, path))]);
}
