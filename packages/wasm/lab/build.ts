/** Rebuilds the lab's committed wasm and its glue. With --check, fails if the result differs instead. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { TARGET, cargo } from './cargo.ts';
import { GLUE, MODULE, SOURCES_HASH, hashSources } from './modules.ts';

const WASM = 'wasm32-unknown-unknown';
const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;

/** Panic messages name their source file, and each machine keeps the crates in its own place. */
function remapping(): string[] {
  const { packages }: { packages: { source: string | null; manifest_path: string }[] } = JSON.parse(
    cargo(['metadata', '--locked', '--format-version=1', `--filter-platform=${WASM}`], {}, 'pipe'),
  );
  const registries = packages.flatMap(({ source, manifest_path }) =>
    source ? [dirname(dirname(manifest_path))] : [],
  );
  return [...new Set(registries)].map((folder) => `--remap-path-prefix=${folder}=crates`);
}

const flags = { CARGO_ENCODED_RUSTFLAGS: remapping().join('\x1f') };
cargo(['build', '--locked', '--release', '--target', WASM], flags);
const bound = join(TARGET, 'bound');
const compiled = join(TARGET, WASM, 'release/models.wasm');
cargo(['run', '--locked', '--package', 'bind', '--', compiled, bound]);

const built = (name: string): Buffer => readFileSync(join(bound, name));
const files: [string, Buffer][] = [
  [MODULE, built('models_bg.wasm')],
  [join(GLUE, 'models.js'), Buffer.from(`// @ts-nocheck\n${built('models.js')}`)],
  [join(GLUE, 'models.d.ts'), built('models.d.ts')],
  [SOURCES_HASH, Buffer.from(`${hashSources()}\n`)],
];
const differing = files.filter(
  ([path, content]) => !existsSync(path) || !readFileSync(path).equals(content),
);

if (check && differing.length > 0) {
  const names = differing.map(([path]) => basename(path)).join(', ');
  console.error(`Not reproduced: ${names}\nRun \`npm run build:lab\`.`);
  process.exit(1);
}
mkdirSync(GLUE, { recursive: true });
for (const [path, content] of differing) writeFileSync(path, content);
console.log(`The lab's models are built, and ${differing.length} files changed.`);
