# What ./bootstrap takes from conda-forge, where the system's own packages cannot serve.
name: sungka
channels:
  - conda-forge
  - nodefaults
dependencies:
  - binutils
  - gxx=14
  - gcc=14
  - sysroot_linux-64=2.34
  - cmake>=3.25
  - ninja
  - pkg-config
  - bubblewrap
  - python
  - make
  - help2man
  - eigen=3.4
  - fmt
  - libarchive
  - libboost-devel>=1.81
  - libseccomp>=2.5
  - libsqlite
  - libutf8proc
  - nlohmann_json
  - openssl=3
  - spdlog>=1.15
  - sqlitecpp
  - tomlplusplus
