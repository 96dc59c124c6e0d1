#!/usr/bin/env bash
# The cost of making and probing the tables. Needs GNU time and jq. Run nothing else meanwhile.
# Usage: bench/tables.sh [FLAGS FOR SOLVE]
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
tables=(--tables "$scratch/tables")

env time -f 'solve: %e s, %M KiB of memory' build/baghchal solve "${tables[@]}" "$@"
for pass in first second; do
  tail -n +2 tests/data/critical.tsv | cut -f 1 |
    env time -f "$pass pass: %M KiB of memory with a Hash of 16 MiB" \
      build/baghchal analyse "${tables[@]}" --file - --jobs 1 --multipv all --depth 1 --json |
    jq -rs 'map(.time_ms) | sort | "  median \(.[length / 2]) ms, slowest \(.[-1]) ms"'
done
build/baghchal-versus latency --engine "build/baghchal --tables '$scratch/tables'"
