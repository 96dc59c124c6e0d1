#!/usr/bin/env bash
# The build must refuse a pressure.bin that was trained on other weights.
set -euo pipefail
cd "$(dirname "$0")/../.."
copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
cp engine/eval/{weights,pressure}.bin "$copy"
printf 'include("%s")\nbaghchal_check_weights("%s")\n' "$PWD/cmake/weights.cmake" "$copy" >"$copy/check.cmake"

cmake -P "$copy/check.cmake"
printf another! | dd of="$copy/weights.bin" bs=1 seek=16 conv=notrunc status=none # The checksum.
if cmake -P "$copy/check.cmake" 2>"$copy/said"; then echo "Other weights were accepted." >&2 && exit 1; fi
xargs <"$copy/said" | grep -q 'was not trained on the weights.bin beside it'
echo "The build refuses pressure that was trained on other weights."
