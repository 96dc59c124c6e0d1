#!/usr/bin/env bash
# Usage: xboard_open.sh BUILD_FOLDER
# Converts games for the real XBoard and opens them with the launcher, each alone and then together.
# XBoard must pass every move to the engine, and list every game.
set -euo pipefail
[[ ${HAS_OWN_DISPLAY:-} ]] || HAS_OWN_DISPLAY=1 exec xvfb-run -a bash "$0" "$@"
data=$(readlink -f "$(dirname "$0")/../data")
PATH=$(readlink -f "$1"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

export HOME=$scratch BAGHCHAL_TABLES=none

# Match games from set-up positions, and a reviewed game with jumps in its variations.
baghchal convert "$data/release-1/games/match.pgn" --to xboard >games.xboard
printf '%s\n' '1. b2! ± a1c3 (1... a1a2 2. b3 a2c2 (2... a2a1)) 2. b2 ; a } b' 'c3a1 3. b2 a1c3' |
  baghchal review - --pgn --nodes 5000 | baghchal convert - --to xboard >>games.xboard

fail() {
  echo "$1" >&2
  cat errors >&2
  exit 1
}

# open_file FILE: leaves XBoard's log in the file "log". XBoard deals with the file before it reads
# the engine's first pong, and -td 0 makes it go to the end of the game. Now and then XBoard
# hangs when told to stop, so timeout follows up with a kill.
open_file() {
  : >log
  timeout -k 1 60 baghchal-xboard open "$1" -td 0 -debug -nameOfDebugFile log \
    -soundProgram true </dev/null >/dev/null 2>errors &
  until grep -aq '<first : pong' log; do
    kill -0 $! 2>/dev/null || fail "XBoard crashed or hung on $1."
    sleep 0.1
  done
  kill $!
  wait $! 2>/dev/null || true
}

# The game as the engine heard it, with each jump in one leg.
game_in_log() {
  sed -nE 's/.*>first : setboard (.*)/[FEN "\1"]/p
           s/.*usermove .*>first : (..)(..,..)?(..)$/\1\3/p' log
}

positions() { baghchal convert - --to fen --every; }

awk '/^\[Event /{ close(name); name = "game" ++count ".pgn" } { print >name }' games.xboard
games=(game*.pgn)
for game in "${games[@]}"; do
  open_file "$game"
  expected=$(positions <"$game")
  [[ $(game_in_log | positions) == "$expected" ]] || fail "XBoard did not load all of $game."
done
open_file games.xboard
listed=$(grep -ac '^Parsed game number' log || true)
[[ $listed == "${#games[@]}" ]] || fail "XBoard listed $listed of ${#games[@]} games."
echo "XBoard loaded every move of ${#games[@]} games."
