#!/usr/bin/env bash
# The speed and memory of analyse --file. Needs GNU time. Run nothing else meanwhile.
# Usage: bench/analysis.sh TABLES
set -euo pipefail
tables=$(readlink -f "${1:?name the folder of the tables}")
cd "$(dirname "$(readlink -f "$0")")/.."

# The critical positions, over and over.
positions() {
  awk -F '\t' -v lines="$1" 'NR > 1 { fen[count++] = $1 }
    END { for (i = 0; i < lines; ++i) print fen[i % count] }' tests/data/critical.tsv
}

for lines in 3000 3000 100000 1000000; do
  positions $lines | env time -f "$lines lines: %e s, %M KiB of memory" \
    build/baghchal analyse --tables "$tables" --file - --value-only --json >/dev/null
done
