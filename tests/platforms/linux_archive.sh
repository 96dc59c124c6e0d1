#!/usr/bin/env bash
# Usage: linux_archive.sh ARCHIVE BUILD_FOLDER [EMULATOR]
# Uses a Linux archive in a root that holds nothing else, and compares it with this system's build.
# EMULATOR is a static QEMU, for another processor's archive.
set -euo pipefail
# shellcheck source=tests/platforms/support.sh
source "$(dirname "$0")/support.sh"
native=$2/baghchal
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

root=$scratch/root
mkdir "$root"
tar -xf "$1" -C "$root" --strip-components=1
has_notices "$root/share/doc/baghchal"
[[ -z ${3:-} ]] || cp "$3" "$root/emulator"
emulator=${3:+/emulator}
alone=(unshare --map-root-user --root "$root" ${emulator:+"$emulator"})

answers "$native" >"$scratch/expected"
answers "${alone[@]}" /bin/baghchal | diff "$scratch/expected" -
diff <("$native" bench --depth 8 | cut -d ' ' -f 1) \
  <(BAGHCHAL_CPU=portable "${alone[@]}" /bin/baghchal bench --depth 8 | cut -d ' ' -f 1)

"$native" solve --sliding-only --tables "$scratch/tables" >/dev/null
"${alone[@]}" /bin/baghchal solve --sliding-only --tables /tables >/dev/null
diff -r "$scratch/tables" "$root/tables"

"${alone[@]}" /bin/baghchal-match --engine "$emulator /bin/baghchal" \
  --engine "$emulator /bin/baghchal --level easy" --depth 3 --games 2 --out /match --json |
  jq --exit-status '.games == 2 and all(.engines[]; .forfeits == 0)'
"${alone[@]}" /bin/baghchal-train --version
serves_the_board "${alone[@]}" /bin/baghchal-web
echo "$(basename "$1") works in an empty root, and answers as this system's build does."
