#!/usr/bin/env bash
# Usage: layers.sh BUILD_FOLDER
# The build must refuse a dependency that points upwards, in every layer and however it is spelled.
set -euo pipefail
cd "$(dirname "$0")/../.."
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
git ls-files --cached --others --exclude-standard | tar -c --files-from=- | tar -x -C "$copy"
BAGHCHAL_CACHE=${BAGHCHAL_CACHE:-$(realpath "$1")}
export BAGHCHAL_CACHE  # So that nothing is fetched again.
cd "$copy"
configure() { cmake -S . -B build -G Ninja -DBAGHCHAL_TESTS=OFF; }

# refuses WORDS COMMAND...: the command fails and says those words.
refuses() {
  if "${@:2}" &>log || ! tr -s '\n ' ' ' <log | grep -qF "$1"; then
    echo "The build did not say '$1':" >&2 && cat log >&2 && exit 1
  fi
}

# refuses_include FOLDER HEADER: it makes only that folder's check, so nothing is compiled.
refuses_include() {
  local check
  check=$(ninja -C build -t targets all | grep -o "^${1%%/*}/[a-z/]*baghchal_${1##*/}.checked")
  ninja -C build "$check" >/dev/null
  echo "#include $2" >"$1/stray.h"
  refuses "$1/stray.h may not include" ninja -C build "$check"
  rm "$1/stray.h"
}

configure >/dev/null
refuses_include engine/system '"engine/solver/solve.h"'
refuses_include engine/system '"../rules/game.h"'
refuses_include engine/rules '<protocol/formats/text/words.h>'
refuses_include protocol/api '"tuning/rating/ladder.h"'
refuses_include tuning/rating '"clients/web/server/page_files.h"'
refuses_include clients/web/server '"tests/support/games.h"'

mkdir engine/stray
touch engine/stray/stray.cpp
echo 'baghchal_library(engine/stray baghchal::text)' >>CMakeLists.txt
refuses 'engine/stray may not use baghchal::text' configure
echo "The build refuses dependencies that cross its layers."
