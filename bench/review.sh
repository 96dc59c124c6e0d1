#!/usr/bin/env bash
# The speed of review with tables, beside release 1. Needs GNU time. Run nothing else meanwhile.
# Usage: bench/review.sh TABLES RELEASE_1
set -euo pipefail
tables=$(readlink -f "${1:?name the folder of the tables}")
release_1=$(readlink -f "${2:?name the baghchal of release 1}")
PATH=$(dirname "$(readlink -f "$0")")/../build:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Whole games with the mistakes of ordinary players.
BAGHCHAL_TABLES=none baghchal-match --engine baghchal name=hard option.Level=hard \
  --engine baghchal name=medium option.Level=medium --depth 20 --openings startpos \
  --move-limit 60 --games 1000 --out match >/dev/null 2>&1
awk '/^\[Event /{ ++games } games <= 20' match/games.pgn >first.pgn

timed() { env time -f "$1: %e s, %U s of CPU" "$2" review "$3" --tables "$tables" 2>&1 >/dev/null | tail -n 1; }

baghchal review match --tables "$tables" --players --csv 2>/dev/null | cut -d , -f 1,6,7
for _ in 1 2 3; do
  timed '1,000 games' baghchal match
  timed '20 games' baghchal first.pgn
  timed '20 games, release 1' "$release_1" first.pgn
done
