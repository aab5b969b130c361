# Builds and tests on each system. `.ci/run` has the rest of the checks.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # With CI set, a test run fails for want of a tool. This way it lists what it leaves out.
  CI: ''

jobs:
  pack:
    runs-on: ubuntu-24.04
    # Its GCC is the one whose code the safety checks have seen.
    container: node:20-bookworm
    timeout-minutes: 30
    env:
      CLANG: clang-19
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update
      - run: apt-get install -y clang-19 lld-19 gcc-aarch64-linux-gnu libc6-dev-arm64-cross
      - run: npm run pack:all
      - run: mv nttkit-*.tgz nttkit.tgz
      - uses: actions/upload-artifact@v4
        with:
          name: tarball
          path: nttkit.tgz

  test:
    needs: pack
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
      - uses: actions/download-artifact@v4
        with:
          name: tarball
      - run: npm start
      - name: Run the addon that was packed on Linux
        run: npx vitest run test/matrix/prebuilds.test.ts -t "for this machine"
        env:
          NTTKIT_TARBALL: nttkit.tgz
      - run: npm test
