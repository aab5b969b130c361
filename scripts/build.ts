/** Builds dist/ and, where there is a C compiler, the addon. --probes adds the tests' own addon. */
import { rmSync } from 'node:fs';
import { buildAddon, findCompiler } from '../packages/core-c/native.ts';
import { FAMILIES, PROBES } from '../packages/core-c/operations.ts';
import { buildJavaScript } from '../packages/js/build.ts';
import { ADDON, PROBE_ADDON } from './project.ts';

async function buildAddons(probes: boolean): Promise<void> {
  const compiler = findCompiler();
  if (compiler === undefined) {
    console.error(
      'No C compiler was found, so the native addon is left out. Wasm takes its place.',
    );
    return;
  }
  try {
    await buildAddon('addon', compiler, FAMILIES, ADDON);
    if (probes) await buildAddon('probes', compiler, PROBES, PROBE_ADDON);
  } catch (error) {
    // An addon from older sources must not stand in for this one.
    for (const addon of [ADDON, PROBE_ADDON]) rmSync(addon, { force: true });
    if (probes) throw error;
    console.error(`The native addon is left out, and wasm takes its place: ${String(error)}`);
  }
}

await buildJavaScript();
await buildAddons(process.argv.includes('--probes'));
