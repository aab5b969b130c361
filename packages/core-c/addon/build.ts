/** Builds the addon, for this processor or, on Linux, for the other kind. */
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CORE, hashFiles, unlessCurrent } from '../../../scripts/project.ts';
import { compile, releaseFlags } from '../native.ts';
import type { NativeBuild } from '../native.ts';

export const nodeApiHeaders = (): string =>
  join(dirname(createRequire(import.meta.url).resolve('node-api-headers/package.json')), 'include');

/**
 * On Linux it names no C library, and takes its few functions from whichever Node has loaded: one
 * file then serves glibc and musl. Lazy binding would save the vector registers, secrets included,
 * below the wiped stack.
 */
const LINK_FLAGS =
  process.platform === 'darwin'
    ? ['-bundle', '-undefined', 'dynamic_lookup']
    : ['-shared', '-s', '-nostdlib', '-Wl,-z,now'];

interface AddonBuild extends Pick<
  NativeBuild,
  'name' | 'compiler' | 'arch' | 'only' | 'families' | 'output'
> {
  flags?: string[];
  /** The folder of node_api.h. */
  headers?: string;
}

export async function buildAddon(build: AddonBuild): Promise<void> {
  const {
    name,
    compiler,
    output,
    flags = releaseFlags(compiler),
    headers = nodeApiHeaders(),
  } = build;
  const linkFlags = [...LINK_FLAGS, '-I', headers];
  await unlessCurrent(name, compiler + hashFiles([CORE]), output, async () => {
    console.error(`Compiling ${name} with ${compiler}...`);
    await compile({ ...build, main: join(CORE, 'addon/addon.c'), flags, linkFlags });
  });
}
