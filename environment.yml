# The toolchain that reproduces packages/wasm/modules byte for byte. `npm run build:wasm` installs it.
name: nttkit
channels:
  - conda-forge
dependencies:
  - emscripten=4.0.9
  - clang=21.1.8
  - lld=21.1.8
