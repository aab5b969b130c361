// The tests that Stryker runs. They get the sources, which hold the mutants, in place of dist/.
import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

const source = resolve('packages/js/src');

export default defineConfig({
  resolve: {
    alias: [
      { find: /^nttkit$/, replacement: `${source}/entries/index.ts` },
      { find: /^nttkit\/(.*)/, replacement: `${source}/entries/$1.ts` },
      { find: /^.*dist\/runtime-node\.js$/, replacement: `${source}/runtime/index.ts` },
      { find: '#host', replacement: `${source}/runtime/host-node.ts` },
    ],
  },
  test: {
    include: [
      'test/keys/{input,vendors,formats,edges,encrypted}.test.ts',
      'test/age/age.test.ts',
      'test/runtime/{arguments,random,model}.test.ts',
      'test/boundary/{generator,residents}.test.ts',
    ],
    tags: [{ name: 'slow', skip: true }],
    testTimeout: 60_000,
  },
});
