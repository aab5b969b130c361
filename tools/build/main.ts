/**
 * Builds dist/ and, where there is a C compiler, the addon.
 *
 *   --probes    adds the tests' own addon
 *   --pack      adds the addons of the other platforms, as far as their tools are installed
 *   --release   is --pack, but fails unless every addon is built
 */
import { existsSync, rmSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { buildAddon } from './addon.ts';
import { buildPort } from './port.ts';
import { CLANG, LLD, PORTS, TARGETS, canPort, findCompiler, isInstalled } from './targets.ts';
import { FAMILIES, PROBES } from '../records/families.ts';
import { buildJavaScript } from './javascript.ts';
import { ADDON, PROBE_ADDON, addonFor } from '../project.ts';

const flag = { type: 'boolean' } as const;
const { probes, pack, release } = parseArgs({
  options: { probes: flag, pack: flag, release: flag },
}).values;

/** An addon from older sources must not stand in for one that cannot be built. */
function leaveOut(addons: string[], reason: string): void {
  for (const file of addons.flatMap((addon) => [addon, `${addon}.json`]))
    rmSync(file, { force: true });
  if (release) throw new Error(`A release needs every addon: ${reason}`);
  console.error(`A native addon is left out, and wasm takes its place: ${reason}`);
}

async function buildOwnAddons(): Promise<void> {
  const compiler = findCompiler();
  if (compiler === undefined) return leaveOut([ADDON, PROBE_ADDON], 'no C compiler was found.');
  try {
    await buildAddon({ name: 'addon', compiler, families: FAMILIES, output: ADDON });
    if (probes)
      await buildAddon({ name: 'probes', compiler, families: PROBES, output: PROBE_ADDON });
  } catch (error) {
    leaveOut([ADDON, PROBE_ADDON], String(error));
    if (probes) throw error;
  }
}

async function buildOtherAddons(): Promise<void> {
  const isLinux = process.platform === 'linux';
  for (const { platform, arch, crossCompiler: compiler } of TARGETS) {
    const output = addonFor(platform);
    const linux = { name: output === ADDON ? 'addon' : `addon-${arch}`, families: FAMILIES };
    if (output !== ADDON) {
      if (isLinux && isInstalled(compiler)) await buildAddon({ ...linux, compiler, arch, output });
      else leaveOut([output], `${platform} takes ${compiler}, on Linux.`);
    }

    for (const port of PORTS.filter((each) => each.arch === arch)) {
      const file = addonFor(port.platform);
      if (file === ADDON && existsSync(file)) continue;
      if (isLinux && existsSync(output) && canPort()) await buildPort(port, linux, file);
      else leaveOut([file], `${port.platform} takes ${platform}, ${CLANG} and ${LLD}, on Linux.`);
    }
  }
}

await buildJavaScript();
await buildOwnAddons();
if (pack || release) await buildOtherAddons();
