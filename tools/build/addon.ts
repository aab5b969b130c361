/** Builds the addon, for this processor or, on Linux, for the other kind. */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { CORE, hashFiles, unlessCurrent } from '../project.ts';
import { compile, tableFlags } from './native.ts';
import type { NativeBuild } from './native.ts';
import { ADDON_LINK_FLAGS, releaseFlags, variantsFor, versionOf } from './targets.ts';

export const nodeApiHeaders = (): string =>
  join(dirname(createRequire(import.meta.url).resolve('node-api-headers/package.json')), 'include');

/** Names the C that the package ships. The library loads only an addon of its own build. */
export const buildId = (): string =>
  hashFiles(['addon', 'generated', 'include', 'src'].map((folder) => join(CORE, folder)));

const MACH_O = 0xfeedfacf;
const SIGNATURE = Buffer.from('fade0cc0', 'hex');

/** What the library reads before it loads an addon. Its size leaves out what signing it replaces. */
export function writeLabel(addon: string): void {
  const file = readFileSync(addon);
  const signature = file.readUInt32LE() === MACH_O ? file.lastIndexOf(SIGNATURE) : -1;
  const bytes = signature < 0 ? file.length : signature;
  writeFileSync(`${addon}.json`, JSON.stringify({ build: buildId(), bytes }));
}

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
  const linkFlags = [...ADDON_LINK_FLAGS, '-I', headers, `-DNK_BUILD="${buildId()}"`];
  const how = [compiler, versionOf(compiler), flags, linkFlags, variantsFor(build.arch)];
  const inputs = JSON.stringify([how, tableFlags(build), hashFiles([CORE])]);
  await unlessCurrent(name, inputs, output, async () => {
    console.error(`Compiling ${name} with ${compiler}...`);
    await compile({ ...build, main: join(CORE, 'addon/addon.c'), flags, linkFlags });
  });
  writeLabel(output);
}
