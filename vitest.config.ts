import { defineConfig } from 'vitest/config';

/** What packs, or starts a browser or another runtime, and what is too slow for the quick suite. */
const MATRIX = ['test/matrix/**/*.test.ts', 'test/**/*{interop,slow}.test.ts'];

const suite = (name: string, include: string[], exclude: string[] = []) => ({
  test: {
    name,
    include,
    exclude: ['**/node_modules/**', ...exclude],
    tags: [{ name: 'slow', description: 'It runs with the matrix, and not in `npm test`.' }],
    globalSetup: 'test/support/report-gaps.ts',
    setupFiles: process.env['NTTKIT_RECORD'] ? ['test/support/record.ts'] : [],
    testTimeout: 300_000,
    hookTimeout: 600_000,
    // Tests load the built package as Node does, untransformed.
    server: { deps: { external: [/\/dist\//] } },
  },
});

export default defineConfig({
  test: {
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    projects: [suite('quick', ['test/**/*.test.ts'], MATRIX), suite('matrix', MATRIX)],
  },
});
