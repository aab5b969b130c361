/** Where the lab's committed build lives, and what it was built from. */
import { join } from 'node:path';
import { CORE, ROOT, hashFiles } from '../project.ts';
import { MODULES } from '../wasm/modules.ts';

export const CRATE = join(ROOT, 'packages/wasm/lab');
export const MODULE = join(MODULES, 'models.lab.wasm');
export const GLUE = join(ROOT, 'packages/js/src/research/lab/generated');
export const SOURCES_HASH = join(CRATE, 'sources.sha256');

export function hashSources(): string {
  const own = ['Cargo.lock', 'Cargo.toml', 'bind/src', 'rom.rs', 'rust.yml', 'rustc.sh', 'src'];
  return hashFiles([
    ...own.map((path) => join(CRATE, path)),
    join(ROOT, 'tools/lab/build.ts'),
    join(CORE, 'generated/knuth_yao.h'),
  ]);
}
