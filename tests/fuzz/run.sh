#!/usr/bin/env bash
# Usage: run.sh BUILD_FOLDER TARGET [LIBFUZZER FLAGS]
# Fuzzes one target. The inputs that it finds, and any that breaks the target, stay in the build
# folder. Once that is mended, add the input to the seeds.
set -euo pipefail
seeds=$(dirname "$0")/seeds/$2
found=$1/corpus/$2
mkdir -p "$found"
if BAGHCHAL_FUZZ_TARGET=$2 "$1/baghchal-fuzz" "$found" "$seeds" -max_len=4096 -timeout=30 \
  -entropic=0 -artifact_prefix="$1/$2-" "${@:3}" &>"$found.log"; then
  echo "$2: $(tail -n 1 "$found.log")"
else
  tail -n 60 "$found.log" >&2
  exit 1
fi
