# Checks every change on Linux, macOS and Windows. If the checks pass, it publishes the site from
# main, and makes a release from a tag.
name: CI

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The lint, the C++ and Python tests, and the site's tests in a browser.
  check:
    runs-on: ubuntu-latest
    container:
      image: debian:12 # Another system's clang-format would format the code differently.
      options: --init # Reaps the processes that the tests kill.
    steps:
      # The lint lists files with Git. Without Git, checkout would download a plain archive.
      - run: |
          apt-get update && apt-get install -y --no-install-recommends ca-certificates git zstd
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v7
      - uses: ./.github/actions/container
      - uses: actions/cache@v5
        with:
          path: ~/.cache/baghchal
          key: check-${{ github.sha }}
          restore-keys: check-
      - run: .ci/run

  unix:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - run: ./build.sh run analyse
      - run: ./build.sh test
      - run: ./build.sh test-python

  # The environments, with the checkers and the learners of other libraries.
  learning:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
      - run: pip install '.[gym,zoo]' sb3-contrib pytest
      - run: pytest clients/python/tests/test_learning_libraries.py

  # The oldest compiler, CMake, Python and pip that we support.
  oldest:
    runs-on: ubuntu-latest
    container:
      image: ubuntu:22.04
      options: --init
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/container
        with:
          micromamba: 'false'
      - run: ./build.sh run analyse
      - run: ./build.sh test
      - run: ./build.sh test-python

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v7
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: gcc:p cmake:p ninja:p nodejs:p
      - run: ./build.sh run analyse
      - run: ./build.sh test

  site:
    if: github.ref == 'refs/heads/main'
    needs: check
    runs-on: ubuntu-latest
    container: debian:12 # The same tools as in the site that was tested.
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/container
      - run: ./build.sh run solve --tables build/tables
      - run: ./build.sh site --tables build/tables
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  # It needs the repository's Settings > Pages > Source to be "GitHub Actions".
  publish-site:
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5

  archives:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        system: [linux, windows, macos]
    runs-on: ubuntu-latest
    container: debian:12 # The archives have been tested with its toolchains.
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/container
      - run: ./build.sh package ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: build/archives/
          if-no-files-found: error

  # pyproject.toml says which ones are built, and how they are tested.
  wheels:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        system: [ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
      - run: pipx run 'cibuildwheel==3.*'
      - uses: actions/upload-artifact@v7
        with:
          name: wheels-${{ matrix.system }}
          path: wheelhouse/
          if-no-files-found: error

  # Microsoft's compiler cannot build the engine, so these are cross-compiled.
  windows-wheels:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    container:
      image: debian:12 # The wheels have been tested with its toolchain.
      options: --init # Reaps Wine's processes.
    steps:
      - uses: actions/checkout@v7
      - uses: ./.github/actions/container
      - run: ./build.sh windows-wheels
      - uses: actions/upload-artifact@v7
        with:
          name: wheels-windows
          path: build/archives/
          if-no-files-found: error

  # The same tests that cibuildwheel runs on the other systems.
  test-windows-wheels:
    needs: windows-wheels
    strategy:
      matrix:
        python: ['3.10', '3.11', '3.12', '3.x']
    runs-on: windows-latest
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/download-artifact@v8
        with:
          name: wheels-windows
          path: wheels
      - run: |
          pip install --no-index --no-deps --find-links wheels baghchal-engine
          pip install baghchal-engine pytest
          pytest clients/python/tests/test_board.py clients/python/tests/test_arrays.py

  release:
    needs: [check, unix, oldest, windows, archives, wheels, test-windows-wheels]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      # An immutable release refuses uploads once it is published, so one command must do both.
      - run: gh release create "$GITHUB_REF_NAME" files/* --verify-tag --generate-notes
