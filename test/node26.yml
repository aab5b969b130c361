# Node 26, whose built-in ML-KEM the tests and the benchmark compare with.
name: nttkit-node26
channels:
  - conda-forge
dependencies:
  - nodejs=26
