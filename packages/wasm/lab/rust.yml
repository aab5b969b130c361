# The toolchain that reproduces models.lab.wasm byte for byte. `npm run build:lab` installs it.
name: nttkit-rust
channels:
  - conda-forge
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
