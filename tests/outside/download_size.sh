#!/usr/bin/env bash
# Phones download the built-in data with the engine, so it may take at most 8 MB with gzip.
set -euo pipefail
cd "$(dirname "$0")/../.."
bytes=$(cat engine/eval/{weights,pressure}.bin clients/web/page/puzzles/linked.tsv | gzip -9 | wc -c)
((bytes <= 8000000)) || { echo "The built-in data takes $bytes bytes with gzip." >&2 && exit 1; }
echo "The built-in data is small enough."
