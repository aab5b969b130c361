export default {
  output: 'standalone',
  // The server gets the native addon only with both of these. Without them it runs on wasm.
  serverExternalPackages: ['nttkit'],
  outputFileTracingIncludes: { '/**': ['./node_modules/nttkit/prebuilds/**'] },
};
