#!/usr/bin/env bash
# Usage: xboard_match.sh BUILD_FOLDER
# Installs the programs, and plays a match in the real XBoard with the installed launcher. It
# plays another with the settings for WinBoard, whose options are the same.
set -euo pipefail
winboard_settings=$(readlink -f "$(dirname "$0")/../../share/winboard/baghchal-winboard.ini")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cmake --install "$1" --prefix "$scratch/a prefix" >/dev/null
cd "$scratch"

export HOME=$scratch BAGHCHAL_TABLES=none PATH="$scratch/a prefix/bin:$PATH:/usr/games"

# expect_match GAMES COMMAND...: every game must end by the rules, and none by a forfeit or a false
# claim.
expect_match() {
  local endings
  timeout 300 xvfb-run -a "${@:2}" -mg "$1" -xanimate -matchPause 10 -xexit -soundProgram true \
    </dev/null >log 2>&1 || true
  endings=$(tr '\n' ' ' <baghchal-games.pgn | grep -oE '\{(The (goats|tigers) win|Draw): [^}]*\}' | wc -l)
  if [[ $endings != "$1" ]]; then
    echo "XBoard recorded $endings proper endings in $1 games:" >&2
    cat log baghchal-games.pgn >&2
    exit 1
  fi
  rm baghchal-games.pgn
}

expect_match 4 baghchal-xboard match --level easy
expect_match 2 xboard "@$winboard_settings" -sgf baghchal-games.pgn -depth 2
echo "XBoard played its games to their end."
