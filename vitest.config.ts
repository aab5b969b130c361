import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/report-gaps.ts',
    setupFiles: process.env['NTTKIT_RECORD'] ? ['test/support/record.ts'] : [],
    testTimeout: 120_000,
    hookTimeout: 600_000,
    // Tests load the built package as Node does, untransformed.
    server: { deps: { external: [/\/dist\//] } },
  },
});
