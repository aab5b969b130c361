// The package as a user gets it: packed once in a test run, and installed outside the checkout.
import { execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync } from 'node:fs';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ROOT } from '../../tools/project.ts';

const { exports } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
export const ENTRIES = Object.keys(exports)
  .filter((entry) => entry !== './package.json' && !entry.endsWith('*'))
  .map((entry) => `nttkit${entry.slice(1)}`);

/** For the global set-up. Gives the function that removes the folder again. */
export function makeScratch() {
  const scratch = mkdtempSync(join(tmpdir(), 'nttkit-'));
  process.env.NTTKIT_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}

export const newFolder = () => mkdtempSync(join(process.env.NTTKIT_SCRATCH, 'project-'));

/** What `npm test` hands down would point an inner npm at this checkout, and Vite at its test mode. */
export const userEnv = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(config_(local_)?prefix|package_)|^(NODE_ENV|NTTKIT_BACKEND)$/.test(name),
    ),
  );

export function shell(command, cwd, env = {}) {
  try {
    return execSync(command, {
      cwd,
      env: { ...userEnv(), ...env },
      encoding: 'utf8',
      stdio: 'pipe',
    });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** The first test file to ask packs it, and the others wait. */
export async function tarball() {
  if (process.env.NTTKIT_TARBALL) return resolve(process.env.NTTKIT_TARBALL);
  const [claim, packing, packed] = ['claim', 'packing', 'packed'].map((name) =>
    join(process.env.NTTKIT_SCRATCH, name),
  );
  if (mkdirSync(claim, { recursive: true })) {
    mkdirSync(packing);
    try {
      shell(`npm pack --silent --pack-destination "${packing}"`, ROOT);
    } finally {
      renameSync(packing, packed);
    }
  }
  while (!existsSync(packed)) await setTimeout(100);
  const [name] = readdirSync(packed);
  if (!name) throw new Error('npm pack failed');
  return join(packed, name);
}

export function install(source, env) {
  const project = newFolder();
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  shell(`npm install --no-audit --no-fund --prefer-offline ${source}`, project, env);
  return project;
}

/** A new project with nothing but the tarball, whose scripts were not run. */
export const installTarball = async () => install(`--ignore-scripts "${await tarball()}"`);

/** The same with the packages that it plugs into, and with the files of a folder if one is named. */
export async function installApp(folder) {
  const project = await installTarball();
  for (const name of ['hpke', 'jose', 'age-encryption', '@noble', '@scure']) {
    const path = join('node_modules', name);
    cpSync(join(ROOT, path), join(project, path), { recursive: true });
  }
  const filter = (path) => !/[\\/](node_modules|dist|received|[^\\/]*\.pem)$/.test(path);
  if (folder) cpSync(join(ROOT, folder), project, { recursive: true, filter });
  return project;
}
