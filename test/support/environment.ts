// What this machine offers the tests. A gap skips tests and is reported; in CI it is a failure.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findCompiler } from '../../packages/core-c/native.ts';
import { ROOT } from '../../scripts/project.ts';

function findProgram(variable, ...names) {
  if (process.env[variable]) return process.env[variable];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const VECTORS = process.env.NTTKIT_VECTORS ?? join(ROOT, '../shared/vectors');

export const hasVectors = existsSync(VECTORS);
export const hasCompiler = findCompiler() !== undefined;
export const chromium = findProgram(
  'NTTKIT_CHROMIUM',
  'chromium',
  'chromium-browser',
  'google-chrome',
);
export const firefox = findProgram('NTTKIT_FIREFOX', 'firefox', 'firefox-esr');
export const node26 =
  process.env.NTTKIT_NODE26 ??
  (parseInt(process.versions.node) >= 26 ? process.execPath : undefined);
const git = findProgram('NTTKIT_GIT', 'git', 'git.exe');
export const isCheckout = git !== undefined && existsSync(join(ROOT, '.git'));

export const gaps = [
  !hasVectors && 'the conformance vectors (set NTTKIT_VECTORS to their folder)',
  !hasCompiler && 'the native backends (no C compiler; set CC)',
  !chromium && 'the browser tests (no Chromium; set NTTKIT_CHROMIUM)',
  !node26 && "the exchanges with Node 26's crypto (set NTTKIT_NODE26 to its program)",
  !isCheckout && 'the install from git (not a git checkout)',
].filter(Boolean);

export const vectors = (name) => JSON.parse(readFileSync(join(VECTORS, name), 'utf8'));
