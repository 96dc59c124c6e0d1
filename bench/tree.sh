#!/usr/bin/env bash
# The time and memory of tree, beside those of analyse --file on the same positions. Needs GNU time.
# Run nothing else meanwhile.
# Usage: bench/tree.sh TABLES
set -euo pipefail
BAGHCHAL_TABLES=$(readlink -f "${1:?name the folder of the tables}")
export BAGHCHAL_TABLES
PATH=$(dirname "$(readlink -f "$0")")/../build:$PATH
positions=$(mktemp)
trap 'rm -f "$positions"' EXIT

# timed WHAT COMMAND...
timed() { env time -f "$1: %e s, %M KiB of memory" "${@:2}" 2>&1 >/dev/null | tail -n 1; }

baghchal tree --plies 6 --json | jq -r .fen >"$positions"
for _ in 1 2 3; do
  timed 'Six plies as text' baghchal tree --plies 6
  timed 'Six plies as JSON' baghchal tree --plies 6 --json
  timed 'The same positions by analyse' baghchal analyse --file "$positions" --value-only --multipv all --json
done
timed 'Seven plies as JSON' baghchal tree --plies 7 --json
timed 'Four plies without tables' baghchal tree --plies 4 --tables none
timed 'Refusing eight plies' baghchal tree --plies 8 || true

moves() { baghchal tree --plies 4 --json "$@" | jq -r '.fen + " " + (.losing[] + " loses", .holding[] + " holds")'; }
echo "Without tables, $(diff <(moves | sort) <(moves --tables none | sort) | grep -c '^<') of $(moves | wc -l) moves are misjudged."
