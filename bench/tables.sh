#!/usr/bin/env bash
# The cost of making and probing the tables. Needs GNU time and jq. Run nothing else meanwhile.
# Usage: [ROUNDS=5] bench/tables.sh BASELINE_PROGRAM [FLAGS FOR SOLVE]
# The two programs take turns at solving, and it fails if their tables differ.
set -euo pipefail
baseline=$(realpath -e "${1:?name the baseline program}")
shift
cd "$(dirname "$(readlink -f "$0")")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tables=(--tables "$scratch/tables")

# Usage: timed_solve NAME PROGRAM [FLAGS]. Solves into $scratch/NAME, and adds the cost to NAME.json.
timed_solve() {
  rm -rf "${scratch:?}/$1"
  env time -a -o "$scratch/$1.json" -f '{"seconds": %e, "KiB": %M}' \
    "$2" solve --tables "$scratch/$1" "${@:3}" >/dev/null
}

bytes_in() { cat "$scratch/$1"/* | wc -c; }

# Usage: summarise TITLE <COSTS
summarise() {
  jq -rs --arg title "$1" '
    def summary: map(. * 100 | round / 100) | sort | "\(.[length / 2 | floor]) (\(min) to \(max))";
    "\($title): seconds \(map(.seconds) | summary), KiB of memory \(map(.KiB) | summary)"'
}

for ((round = 0; round < ${ROUNDS:-5}; ++round)); do
  timed_solve tables build/baghchal "$@"
  timed_solve baseline "$baseline" "$@"
done
summarise solve <"$scratch/tables.json"
summarise "the baseline's solve" <"$scratch/baseline.json"
paste "$scratch/tables.json" "$scratch/baseline.json" |
  jq -c 'input as $old | with_entries(.value /= $old[.key])' | summarise "over the baseline"
jq -rn --argjson new "$(bytes_in tables)" --argjson old "$(bytes_in baseline)" \
  '"disk: \($new) bytes, the baseline \($old), over the baseline \($new / $old * 1e5 | round / 1e5)"'
# A baseline may have no differences for the other rule.
diff --brief --recursive --exclude='*-differences' "$scratch/baseline" "$scratch/tables"
echo "The tables are the same."
rm -r "$scratch/baseline"

for pass in first second; do
  tail -n +2 tests/data/critical.tsv | cut -f 1 |
    env time -f "$pass pass: %M KiB of memory with a Hash of 16 MiB" \
      build/baghchal analyse "${tables[@]}" --file - --jobs 1 --multipv all --depth 1 --json |
    jq -rs 'map(.time_ms) | sort | "  median \(.[length / 2]) ms, slowest \(.[-1]) ms"'
done
build/baghchal-versus latency --engine "build/baghchal --tables '$scratch/tables'"
