import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import type { Plugin } from 'vite';
import { chapterAddresses } from './server/addresses.ts';
import { nativeRace } from './server/plugin.ts';

/**
 * A module goes into one chunk, with all that any chapter uses of it. The first page gets a copy of
 * nttkit/lab to itself, and so carries the transform without the processor and the other models.
 */
const lightFirstPage = (): Plugin => ({
  name: 'light-first-page',
  apply: 'build',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (source !== 'nttkit/lab' || !importer?.includes('/src/home/')) return undefined;
    return `${(await this.resolve(source, importer))?.id}?home`;
  },
});

export default defineConfig({
  base: './',
  plugins: [react(), lightFirstPage(), chapterAddresses(), nativeRace()],
  server: { host: '127.0.0.1', fs: { allow: ['.', '../dist', '../packages/timing'] } },
  worker: { format: 'es' },
  // Finding the worker's imports late would reload the page in mid-race.
  optimizeDeps: { entries: ['index.html', 'src/race/run.ts', 'src/signatures/worker.ts'] },
  // The library's wasm travels inside its scripts.
  build: { chunkSizeWarningLimit: 2500 },
});
