/** Builds dist/ and, where there is a C compiler, the addon. --probes adds the tests' own addon. */
import { rmSync } from 'node:fs';
import { buildAddon, findCompiler } from '../packages/core-c/native.ts';
import { FAMILIES, PROBES } from '../packages/core-c/operations.ts';
import { buildJavaScript } from '../packages/js/build.ts';
import { ADDON, PROBE_ADDON } from './project.ts';

/** An addon from older sources must not stand in for this one. */
function leaveOutAddons(reason: string): void {
  for (const addon of [ADDON, PROBE_ADDON]) rmSync(addon, { force: true });
  console.error(`The native addon is left out, and wasm takes its place: ${reason}`);
}

async function buildAddons(probes: boolean): Promise<void> {
  const compiler = findCompiler();
  if (compiler === undefined) return leaveOutAddons('no C compiler was found.');
  try {
    await buildAddon('addon', compiler, FAMILIES, ADDON);
    if (probes) await buildAddon('probes', compiler, PROBES, PROBE_ADDON);
  } catch (error) {
    leaveOutAddons(String(error));
    if (probes) throw error;
  }
}

await buildJavaScript();
await buildAddons(process.argv.includes('--probes'));
