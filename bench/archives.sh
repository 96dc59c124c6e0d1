#!/usr/bin/env bash
# The speed of the Windows engine under Wine, and of the static Linux one, over that of the default
# build. They take turns, so that each meets the same noise. Run nothing else meanwhile.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source cmake/scripts/packages.sh
source cmake/scripts/targets.sh
install_missing wine wine64 jq
for target in windows-x86_64 linux-x86_64; do build_target $target OFF >/dev/null; done
scratch=$(mktemp -d)
trap 'wineserver --kill; rm -rf "$scratch"' EXIT
export WINEPREFIX=$scratch WINEDEBUG=-all BAGHCHAL_TABLES=none
wineboot &>/dev/null
wineserver --wait
wineserver --persistent # Starting Wine itself is no part of the engine's time.
wine cmd /c exit

microseconds() {
  local start=${EPOCHREALTIME/[.,]/}
  "$@" >/dev/null || { echo "This failed with status $?: $*" >&2 && return 1; }
  echo $((${EPOCHREALTIME/[.,]/} - start))
  rm -rf "$scratch/tables"
}

# compare ROUNDS ARGUMENTS...
compare() {
  local round default windows linux rounds=()
  for ((round = 0; round < $1; ++round)); do
    # Each has an assignment to itself, since only there does its failure end the script.
    default=$(microseconds build/baghchal "${@:2}")
    windows=$(microseconds wine build/windows-x86_64/baghchal.exe "${@:2}")
    linux=$(microseconds build/linux-x86_64/baghchal "${@:2}")
    rounds+=("[$default, $windows, $linux]")
  done
  printf '%s\n' "${rounds[@]}" | jq -rs --arg job "$2" '
    def summary: map(. * 100 | round / 100) | sort | "\(.[length / 2 | floor]) (\(min) to \(max))";
    "\($job): default \(map(.[0] / 1e6) | summary) s; speed of Windows \(map(.[0] / .[1]) | summary),"
      + " of static Linux \(map(.[0] / .[2]) | summary)"'
}

compare 11 bench
compare 5 solve --tables "$scratch/tables"
