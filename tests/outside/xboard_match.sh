#!/usr/bin/env bash
# Usage: xboard_match.sh BUILD_FOLDER
# Installs the programs, and plays a match in the real XBoard with the installed launcher.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/a prefix" >/dev/null
cd "$scratch"

HOME=$scratch BAGHCHAL_TABLES=none timeout 300 xvfb-run -a "a prefix/bin/baghchal-xboard" match \
  --level easy -mg 4 -xanimate -matchPause 10 -xexit -soundProgram true </dev/null >log 2>&1 || true

# Every game must have ended by the rules, and none by a forfeit or a false claim.
endings=$(tr '\n' ' ' <baghchal-games.pgn | grep -oE '\{(The (goats|tigers) win|Draw): [^}]*\}' | wc -l)
if [[ $endings != 4 ]]; then
  echo "XBoard recorded $endings proper endings in 4 games:" >&2
  cat log baghchal-games.pgn >&2
  exit 1
fi
echo "XBoard played 4 games to their end."
