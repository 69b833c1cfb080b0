# What ./bootstrap test adds to the conda environment. conda-forge has no Chromium or nats-server.
name: sungka
channels:
  - conda-forge
  - nodefaults
dependencies:
  - caddy
  - catch2
  - curl
  - git
  - nodejs>=18
  - numpy
  - openjdk>=17
  - pybind11
  - rust
