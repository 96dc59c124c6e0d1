#!/usr/bin/env bash
# The speed of review with tables, beside a baseline. Needs GNU time. Run nothing else meanwhile.
# Usage: bench/review.sh TABLES BASELINE_PROGRAM
set -euo pipefail
tables=$(readlink -f "${1:?name the folder of the tables}")
baseline=$(readlink -f "${2:?name the baseline program}")
root=$(dirname "$(readlink -f "$0")")/..
PATH=$root/build:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# timed WHAT PROGRAM GAMES
timed() {
  env time -f "$1: %e s, %U s of CPU" "$2" review "$3" --tables "$tables" 2>&1 >/dev/null | tail -n 1
}

# Games with the mistakes of ordinary players. Games from the openings have more than those from the start.
for start in startpos openings; do
  openings=$root/share/openings-release-1.txt
  [[ $start == openings ]] || openings=startpos
  BAGHCHAL_TABLES=none baghchal-match --engine baghchal name=hard option.Level=hard \
    --engine baghchal name=medium option.Level=medium --depth 20 --openings "$openings" \
    --move-limit 60 --games 1000 --out $start >/dev/null 2>&1
  echo "From $start:"
  baghchal review $start --tables "$tables" --players --csv 2>/dev/null | cut -d , -f 1,6,7
  for _ in 1 2 3; do
    timed '1,000 games' baghchal $start/games.pgn
    timed '1,000 games, baseline' "$baseline" $start/games.pgn
  done
done
