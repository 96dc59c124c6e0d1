#!/usr/bin/env bash
# Installs what is missing, builds, and then runs the engine, the web board or the tests.
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
build=$root/build
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

usage() {
  cat <<'END'
Usage: ./build.sh              build every program into build/
       ./build.sh run [ARGS]   build the engine and run it: ./build.sh run analyse
       ./build.sh web [ARGS]   build the board for a browser and serve it
       ./build.sh test [ARGS]  build everything and run the tests; ARGS go to ctest, as in -R XBoard
       ./build.sh package      make a .deb and a .tar.gz in build/
END
}

configure() {
  cmake -S "$root" -B "$build" --log-level=WARNING ${BAGHCHAL_WERROR:+-DBAGHCHAL_WERROR=ON} \
    </dev/null >&2
}

compile() {
  cmake --build "$build" --parallel "$(nproc)" "$@" </dev/null >&2
}

build_everything() {
  install_missing "${engine_packages[@]}" "${web_packages[@]}" "${test_packages[@]}"
  configure
  compile
}

case ${1:-build} in
  build) build_everything ;;
  run)
    install_missing "${engine_packages[@]}"
    [[ -x $build/baghchal ]] || configure
    compile --target baghchal
    exec "$build/baghchal" "${@:2}"
    ;;
  web)
    install_missing "${engine_packages[@]}" "${web_packages[@]}"
    [[ -x $build/baghchal-web ]] || configure
    compile --target baghchal-web
    exec "$build/baghchal-web" "${@:2}"
    ;;
  test)
    build_everything
    exec ctest --test-dir "$build" --parallel "$(nproc)" --output-on-failure --no-tests=error "${@:2}"
    ;;
  package)
    install_missing "${engine_packages[@]}" "${web_packages[@]}" "${packaging_packages[@]}"
    configure
    compile --target baghchal baghchal-match baghchal-train baghchal-web
    cd "$build"
    exec cpack
    ;;
  -h | --help | help) usage ;;
  *)
    echo "build.sh: unknown command '$1'" >&2
    usage >&2
    exit 2
    ;;
esac
