# Tests on Linux, macOS and Windows. For a tag, it also attaches the archives and wheels to its release.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  unix:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: ./build.sh run analyse
      - run: ./build.sh test

  python:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: ./build.sh test-python

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: gcc:p cmake:p ninja:p
      - run: ./build.sh run analyse
      - run: ./build.sh test

  archives:
    if: github.ref_type == 'tag'
    needs: [unix, windows]
    strategy:
      matrix:
        system: [linux, windows, macos]
    runs-on: ubuntu-latest
    container: debian:12 # The archives have been tried with its toolchains.
    steps:
      - uses: actions/checkout@v4
      - if: matrix.system == 'macos'
        run: apt-get update && apt-get install -y xz-utils
      - if: matrix.system == 'macos'
        uses: mlugg/setup-zig@v2
        with:
          version: 0.15.2
      - run: ./build.sh package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: build/archives/
          if-no-files-found: error

  # pyproject.toml says which ones are built, and how they are tested.
  wheels:
    if: github.ref_type == 'tag'
    needs: python
    strategy:
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - run: pipx run 'cibuildwheel==3.*'
      - uses: actions/upload-artifact@v4
        with:
          name: wheels-${{ matrix.system }}
          path: wheelhouse/
          if-no-files-found: error

  release:
    needs: [archives, wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" archives/* --clobber
