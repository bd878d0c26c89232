name: Build, test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --security-opt seccomp=unconfined # the thread sanitizer must turn address randomisation off
    steps:
      - run: apt-get update -qq && apt-get install -qq --yes git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: driftlab-debian
          path: build/package/*.deb

  vcpkg:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows, runner: windows-2022, triplet: x64-windows-static }
          - { system: macos, runner: macos-15, triplet: arm64-osx }
    runs-on: ${{ matrix.runner }}
    env:
      VCPKG_DEFAULT_TRIPLET: ${{ matrix.triplet }}
      VCPKG_BINARY_SOURCES: clear;files,${{ github.workspace }}/vcpkg-cache,readwrite
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: vcpkg
          fetch-depth: 0 # the baseline is an earlier commit
      - id: libraries
        uses: actions/cache/restore@v4 # Qt takes hours to build
        with:
          path: vcpkg-cache
          key: vcpkg-${{ matrix.triplet }}-${{ github.run_id }}
          restore-keys: vcpkg-${{ matrix.triplet }}-
      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool ninja
      - run: cmake --preset vcpkg
        env:
          VCPKG_ROOT: ${{ github.workspace }}/vcpkg # here, because msvc-dev-cmd sets it to Visual Studio's own
      - if: always() # so that the next run goes on from the libraries that did build
        uses: actions/cache/save@v4
        with:
          path: vcpkg-cache
          key: ${{ steps.libraries.outputs.cache-primary-key }}
      - run: cmake --build --preset vcpkg
      - run: ctest --preset vcpkg
      - run: cpack --config build/vcpkg/CPackConfig.cmake -B build/package
      - uses: actions/upload-artifact@v4
        with:
          name: driftlab-${{ matrix.system }}
          path: |
            build/package/*.zip
            build/package/*.dmg
