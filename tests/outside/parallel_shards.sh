#!/usr/bin/env bash
# Usage: parallel_shards.sh BUILD_FOLDER
# Splits a match with GNU parallel, as docs/matches.md shows, and compares it with one run.
set -euo pipefail
PATH=$(readlink -f "$1"):$PATH
export BAGHCHAL_TABLES=none
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TMPDIR=$scratch # For the matches that name no folder.
cd "$scratch"

match=(baghchal-match --engine baghchal --engine "baghchal --level medium" --nodes 2000 --games 20)
HOME=$scratch parallel --quote "${match[@]}" --shard '{}/3' --out 'shard-{}' ::: 1 2 3 &>log ||
  { cat log >&2 && false; }
without_times() { sed -E 's/"time_ms":[^}]*//g'; }
diff <(baghchal-match merge shard-* --json | without_times) <("${match[@]}" --json 2>/dev/null | without_times)
baghchal-match merge shard-* --json | grep -q '^{"games":20,'
echo "Three shards under GNU parallel gave the totals of one run."
