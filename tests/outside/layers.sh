#!/usr/bin/env bash
# Usage: layers.sh BUILD_FOLDER
# The build must refuse an include from a library that is not used, however it is spelled.
set -euo pipefail
cd "$(dirname "$0")/../.."
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
tar -c --exclude=node_modules CMakeLists.txt README.md cmake docs engine protocol share tuning |
  tar -x -C "$copy"
BAGHCHAL_CACHE=${BAGHCHAL_CACHE:-$(realpath "$1")}
export BAGHCHAL_CACHE  # So that nothing is fetched again.
cmake -S "$copy" -B "$copy/build" -DBAGHCHAL_TESTS=OFF >/dev/null

# The stray file is in the engine's lowest library, so nothing is compiled first.
for header in '"engine/solver/solve.h"' '<protocol/formats/text/words.h>' '"../rules/game.h"'; do
  echo "#include $header" >"$copy/engine/system/stray.h"
  if cmake --build "$copy/build" --target baghchal_system &>"$copy/log" ||
    ! tr -s '\n ' ' ' <"$copy/log" | grep -q 'stray.h may not include'; then
    echo "The build did not refuse $header:" >&2 && cat "$copy/log" >&2 && exit 1
  fi
done
echo "The build refuses includes that cross its layers."
