#!/usr/bin/env bash
# Installs what is missing, builds, and then runs the engine, the web board or the tests.
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
build=$root/build
# shellcheck source=cmake/scripts/packages.sh
source "$root/cmake/scripts/packages.sh"
# shellcheck source=cmake/scripts/python.sh
source "$root/cmake/scripts/python.sh"
# shellcheck source=cmake/scripts/targets.sh
source "$root/cmake/scripts/targets.sh"
# shellcheck source=cmake/scripts/web.sh
source "$root/cmake/scripts/web.sh"

usage() {
  cat <<'END'
Usage: ./build.sh                 build every program into build/
       ./build.sh run [ARGS]      build the engine and run it: ./build.sh run analyse
       ./build.sh web [ARGS]      build the board for a browser and serve it
       ./build.sh site [--tables DIR]
                                  make the static site in build/site/, with those tables for perfect
                                  play, and the engine for other pages in build/wasm/
       ./build.sh test [ARGS]     build everything and run the tests; ARGS go to ctest, as in -R XBoard
       ./build.sh python [ARGS]   make the Python package's wheel in build/wheel/, and run a Python that
                                  has it installed
       ./build.sh test-python [ARGS]
                                  test that package; ARGS go to pytest
       ./build.sh package SYSTEM  make self-contained archives for linux, windows or macos, in
                                  build/archives/
       ./build.sh windows-wheels  make the Python package's wheels for Windows, in build/archives/
       ./build.sh package         make a .deb and a .tar.gz that use this system's libraries, in build/
END
}

# configure [PART...]: switches on those of TUNING, WEB and TESTS. A new build has only the engine,
# so that nothing is fetched for the rest until it is wanted.
configure() {
  local part flags=()
  [[ -f $build/CMakeCache.txt ]] || flags=(-DBAGHCHAL_TUNING=OFF -DBAGHCHAL_WEB=OFF -DBAGHCHAL_TESTS=OFF)
  for part in "$@"; do flags+=("-DBAGHCHAL_$part=ON"); done
  cmake -S "$root" -B "$build" --log-level=NOTICE ${flags[@]+"${flags[@]}"} \
    ${BAGHCHAL_WERROR:+-DBAGHCHAL_WERROR=ON} </dev/null >&2
}

compile() {
  cmake --build "$build" --parallel "$(cores)" "$@" </dev/null >&2
}

# build_program PROGRAM [PART]
build_program() {
  install_missing "${build_tools[@]}" "${library_packages[@]}"
  [[ -x $build/$1 ]] || configure "${@:2}"
  compile --target "$1"
}

# Naming a target makes the build fail if that target was left out.
build_everything() {
  install_missing "${build_tools[@]}" "${library_packages[@]}" "${test_packages[@]}"
  install_npm
  configure TUNING WEB TESTS
  compile --target all "$@"
}

make_site() {
  local tables=()
  if [[ $# == 2 && $1 == --tables ]]; then
    tables=("$(cd "$2" && pwd)")
    build_program baghchal
    "$build/baghchal" tables verify --tables "$2" --samples 1 >/dev/null
  elif (($# > 0)); then
    usage >&2 && exit 2
  fi
  cd "$root"
  install_page_tools
  compile_wasm >&2
  node clients/web/tools/make-package.js
  node clients/web/tools/make-site.js build/site ${tables[@]+"${tables[@]}"}
  echo "The site is in build/site. To try it: npm --prefix clients/web run serve"
}

make_packages() {
  install_missing "${build_tools[@]}" "${library_packages[@]}" "${packaging_packages[@]}"
  install_npm
  configure TUNING WEB
  compile --target baghchal baghchal-match baghchal-train baghchal-web
  cd "$build"
  cpack
}

make_archives() {
  local target targets
  targets=$(targets_of "$1")
  cd "$root"
  install_npm
  for target in $targets; do install_toolchain "$target"; done
  for target in $targets; do
    build_target "$target" OFF
    archive_target "$target"
  done
}

case ${1:-build} in
  build) build_everything ;;
  run)
    build_program baghchal
    exec "$build/baghchal" "${@:2}"
    ;;
  web)
    install_npm
    build_program baghchal-web WEB
    exec "$build/baghchal-web" "${@:2}"
    ;;
  site) make_site "${@:2}" ;;
  test)
    build_everything baghchal-tests baghchal-web
    exec ctest --test-dir "$build" --parallel "$(cores)" --output-on-failure --no-tests=error "${@:2}"
    ;;
  python)
    (cd "$root" && install_package </dev/null >&2)
    exec "$build/python/bin/python" "${@:2}"
    ;;
  test-python)
    build_program baghchal
    build_program baghchal-match TUNING
    cd "$root"
    install_package
    exec build/python/bin/pytest "${@:2}"
    ;;
  package) if (($# > 1)); then make_archives "$2"; else make_packages; fi ;;
  windows-wheels) cd "$root" && make_windows_wheels ;;
  -h | --help | help) usage ;;
  *)
    echo "build.sh: unknown command '$1'" >&2
    usage >&2
    exit 2
    ;;
esac
