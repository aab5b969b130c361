// The addons in the tarball, and the command that builds one where none is shipped.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { availableBackends } from 'nttkit/backends';
import { beforeAll, describe, expect, test } from 'vitest';
import { PORTS, TARGETS, findCompiler } from '../../tools/build/targets.ts';
import { ROOT } from '../../tools/project.ts';
import { crossCompiler, hasCompiler, hasPorts, musl } from '../support/environment.ts';
import { runModule } from '../support/node.ts';
import { installTarball, shell } from '../support/tarball.ts';

let cwd;
const inPackage = (...path) => join(cwd, 'node_modules/nttkit', ...path);
const prebuild = (arch) => inPackage('prebuilds', `linux-${arch}`, 'nttkit.node');

beforeAll(async () => {
  cwd = await installTarball();
});

const BACKEND = `
    import { ml_kem768 as kem } from 'nttkit';
    const { publicKey, secretKey } = kem.keygen();
    const { cipherText, sharedSecret } = kem.encapsulate(publicKey);
    const agree = Buffer.compare(kem.decapsulate(cipherText, secretKey), sharedSecret) === 0;
    console.log(JSON.stringify(agree && kem.backend));`;

// On Windows and macOS, NTTKIT_TARBALL names one that was packed on Linux.
test.runIf(hasCompiler || process.env.NTTKIT_TARBALL)(
  'the tarball has an addon for this machine',
  () => expect(runModule(BACKEND, { cwd })).toMatch(/^(avx512|avx2|neon)$/),
);

test.runIf(hasPorts)('the tarball has every addon', () =>
  expect(readdirSync(inPackage('prebuilds')).toSorted()).toEqual(
    [...TARGETS, ...PORTS].map(({ platform }) => platform).toSorted(),
  ),
);

/** In every glibc that runs Node, and in musl. */
const LIBC = /^(mem(cpy|move|set)|str(cmp|len)|calloc|free|getauxval)$/;
const ELF_MACHINES = { x64: 62, arm64: 183 };

describe.skipIf(!crossCompiler || !hasCompiler).each(TARGETS.map(({ arch }) => arch))(
  'linux-%s',
  (arch) => {
    const readelf = (option) =>
      execFileSync('readelf', ['-W', option, prebuild(arch)], { encoding: 'utf8' });

    test('is for that processor, and names no library', () => {
      expect(readFileSync(prebuild(arch)).readUInt16LE(18)).toBe(ELF_MACHINES[arch]);
      expect(readelf('--dynamic')).toMatch(/BIND_NOW/);
      expect(readelf('--dynamic')).not.toMatch(/NEEDED|VERNEED|TEXTREL/);
    });

    test('needs only Node-API and what every C library has', () => {
      const needed = Array.from(readelf('--dyn-syms').matchAll(/UND (\S+)/g), ([, name]) => name);
      expect(needed).toContain('napi_create_function');
      expect(needed.filter((name) => !name.startsWith('napi_') && !LIBC.test(name))).toEqual([]);
    });
  },
);

test.skipIf(!musl || !hasCompiler)("musl's loader finds everything but Node-API", () => {
  const { stderr } = spawnSync(musl, ['--preload', 'libc.so', '--list', prebuild(process.arch)], {
    encoding: 'utf8',
  });
  const complaints = stderr.trim().split('\n');
  expect(complaints.filter((line) => !/: napi_\w+: symbol not found$/.test(line))).toEqual([]);
});

describe.skipIf(!hasCompiler)('nttkit-build-addon', () => {
  const command = 'npx --no nttkit-build-addon';

  /** It preprocesses and links the package's own C, but takes each object from the checkout. */
  function thriftyCompiler() {
    const script = `#!/bin/sh
      for last; do :; done
      case " $* " in
        *" -c "*) cp "${join(ROOT, 'build/addon')}/$(basename "$last")" "$last" ;;
        *) exec ${findCompiler()} "$@" ;;
      esac`;
    writeFileSync(join(cwd, 'cc'), script, { mode: 0o755 });
    return join(cwd, 'cc');
  }

  test('says what is missing', () => {
    expect(() => shell(command, cwd, { CC: 'absent' })).toThrow(/no C compiler was found/);
  });

  test('gives an installed package its addon', { timeout: 900_000 }, async () => {
    rmSync(inPackage('prebuilds'), { recursive: true });
    expect(runModule(BACKEND, { cwd })).toBe('simd128');
    shell(command, cwd, process.env.NTTKIT_LONG ? {} : { CC: thriftyCompiler() });
    expect(runModule(BACKEND, { cwd })).toBe((await availableBackends())[0]);
    expect(readdirSync(inPackage('build'))).toEqual([]);
  });
});
