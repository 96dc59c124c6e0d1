#!/usr/bin/env bash
# The speed of review with tables, beside release 1. Needs GNU time. Run nothing else meanwhile.
# Usage: bench/review.sh TABLES RELEASE_1
set -euo pipefail
tables=$(readlink -f "${1:?name the folder of the tables}")
release_1=$(readlink -f "${2:?name the baghchal of release 1}")
root=$(dirname "$(readlink -f "$0")")/..
PATH=$root/build:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# timed WHAT PROGRAM GAMES
timed() {
  env time -f "$1: %e s, %U s of CPU" "$2" review "$3" --tables "$tables" 2>&1 >/dev/null | tail -n 1
}

# Games with the mistakes of ordinary players. Those from release 1's openings have more.
for start in startpos openings; do
  openings=$root/share/openings-release-1.txt
  [[ $start == openings ]] || openings=startpos
  BAGHCHAL_TABLES=none baghchal-match --engine baghchal name=hard option.Level=hard \
    --engine baghchal name=medium option.Level=medium --depth 20 --openings "$openings" \
    --move-limit 60 --games 1000 --out $start >/dev/null 2>&1
  awk '/^\[Event /{ ++games } games <= 20' $start/games.pgn >first.pgn
  echo "From $start:"
  baghchal review $start --tables "$tables" --players --csv 2>/dev/null | cut -d , -f 1,6,7
  for _ in 1 2 3; do
    timed '1,000 games' baghchal $start
    timed '20 games' baghchal first.pgn
    timed '20 games, release 1' "$release_1" first.pgn
  done
done
