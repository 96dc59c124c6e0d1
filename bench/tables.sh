#!/usr/bin/env bash
# The cost of making and probing the tables. Needs GNU time and jq. Run nothing else meanwhile.
# Usage: [RELEASE_1=PROGRAM] bench/tables.sh [FLAGS FOR SOLVE]
# Given release 1's baghchal, it also compares the two solves, and fails if their files differ.
set -euo pipefail
release_1=${RELEASE_1:+$(realpath -e "$(command -v "$RELEASE_1" || echo "$RELEASE_1")")}
cd "$(dirname "$(readlink -f "$0")")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tables=(--tables "$scratch/tables")

# Usage: timed_solve PROGRAM FOLDER [FLAGS]. Sets `seconds` and `memory`.
timed_solve() {
  env time -o "$scratch/cost" -f '%e %M' "$1" solve --tables "$2" "${@:3}"
  read -r seconds memory <"$scratch/cost"
}

timed_solve build/baghchal "$scratch/tables" "$@"
echo "solve: $seconds s, $memory KiB of memory"
if [[ $release_1 ]]; then
  our_seconds=$seconds our_memory=$memory
  timed_solve "$release_1" "$scratch/release-1" "$@"
  echo "release 1's solve: $seconds s, $memory KiB of memory"
  LC_ALL=C awk "BEGIN { printf \"over release 1: %.2f of the time, %.2f of the memory\\n\",
    $our_seconds / $seconds, $our_memory / $memory }"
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
