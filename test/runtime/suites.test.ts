// `npm test` needs only Node and a C compiler. vitest.config.ts divides the files between the suites.
import { readFileSync, readdirSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, listFiles } from '../../tools/project.ts';

const ALLOWED =
  /^(has(Vectors|Compiler|Addon)|isLinuxX64|vector\w+|newFolder|userEnv|shell|ENTRIES|bundle)$/;
const IMPORTS =
  /import \{([^}]+)\} from '[./]+support\/(?:environment|tarball|browser|webkit)\.ts'/g;

test('no quick test packs, or starts a browser or another runtime', () => {
  const quick = readdirSync(join(ROOT, 'test'))
    .filter((folder) => !['matrix', 'bench'].includes(folder))
    .flatMap((folder) => listFiles(join(ROOT, 'test', folder)))
    .filter((file) => /(?<!interop|slow)\.test\.ts$/.test(basename(file)));
  const imported = quick.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(IMPORTS)].flatMap(([, names]) =>
      names.match(/\w+/g).map((name) => [relative(ROOT, file), name]),
    ),
  );
  expect(imported.length).toBeGreaterThan(10);
  const advice = 'Move such a test to test/matrix, or to a file whose name ends in interop.test.ts';
  expect(
    imported.filter(([, name]) => !ALLOWED.test(name)),
    advice,
  ).toEqual([]);
});
