#!/usr/bin/env bash
# The cost of making and probing the tables. Needs GNU time and jq. Run nothing else meanwhile.
# Usage: [RELEASE_1=PROGRAM] [ROUNDS=5] bench/tables.sh [FLAGS FOR SOLVE]
# Given release 1's baghchal, the two solves take turns, and it fails if their files differ.
set -euo pipefail
release_1=${RELEASE_1:+$(realpath -e "$(command -v "$RELEASE_1" || echo "$RELEASE_1")")}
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

# Usage: summarise TITLE <COSTS
summarise() {
  jq -rs --arg title "$1" '
    def summary: map(. * 100 | round / 100) | sort | "\(.[length / 2 | floor]) (\(min) to \(max))";
    "\($title): seconds \(map(.seconds) | summary), KiB of memory \(map(.KiB) | summary)"'
}

for ((round = 0; round < ${ROUNDS:-5}; ++round)); do
  timed_solve tables build/baghchal "$@"
  [[ -z $release_1 ]] || timed_solve release-1 "$release_1" "$@"
done
summarise solve <"$scratch/tables.json"
if [[ $release_1 ]]; then
  summarise "release 1's solve" <"$scratch/release-1.json"
  paste "$scratch/tables.json" "$scratch/release-1.json" |
    jq -c 'input as $old | with_entries(.value /= $old[.key])' | summarise "over release 1"
  diff --brief --recursive "$scratch/release-1" "$scratch/tables"
  echo "The files are the same."
  rm -r "$scratch/release-1"
fi

for pass in first second; do
  tail -n +2 tests/data/critical.tsv | cut -f 1 |
    env time -f "$pass pass: %M KiB of memory with a Hash of 16 MiB" \
      build/baghchal analyse "${tables[@]}" --file - --jobs 1 --multipv all --depth 1 --json |
    jq -rs 'map(.time_ms) | sort | "  median \(.[length / 2]) ms, slowest \(.[-1]) ms"'
done
build/baghchal-versus latency --engine "build/baghchal --tables '$scratch/tables'"
