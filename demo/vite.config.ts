import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { nativeRace } from './server/plugin.ts';

export default defineConfig({
  base: './',
  plugins: [react(), nativeRace()],
  server: { host: '127.0.0.1', fs: { allow: ['.', '../dist', '../packages/timing'] } },
  worker: { format: 'es' },
  // Only the worker imports these, and finding them late would reload the page in mid-race.
  optimizeDeps: { include: ['@noble/post-quantum/ml-kem.js', '@noble/post-quantum/hybrid.js'] },
  // The library's wasm travels inside its scripts.
  build: { chunkSizeWarningLimit: 1500 },
});
