#!/usr/bin/env bash
# Measures every figure of docs/performance.md again. It takes hours on two cores, and
# 6 GB of memory. Run nothing else meanwhile.
# Usage: bench/all.sh [SECTION...]
#   Sections: engine tables analysis scaling mistakes conversion perfect rival traps levels runner
#             self-play training archives wasm site
#   BASELINE is the command of a BCI engine to compare with; without it, rival and traps are left out.
#   RIVAL is a second opponent for rival.
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source scripts/packages.sh
install_missing jq time
./build.sh
tables=$PWD/build/bench-tables
versus=(build/baghchal-versus ${BASELINE:+--baseline "$BASELINE"})

solved() { build/baghchal solve --tables "$tables" >/dev/null; }

measure() {
  case $1 in
    engine) "${versus[@]}" perft threads latency memory && build/baghchal-micro ;;
    tables) bench/tables.sh --sliding-only && bench/tables.sh && bench/tables.sh --distances ;;
    analysis) solved && bench/analysis.sh "$tables" ;;
    scaling | archives) "bench/$1.sh" ;;
    wasm | site) install_missing chromium && ./build.sh site && node "protocol/web/bench/$1.js" ;;
    mistakes) "${versus[@]}" mistakes --movetime 1,3,10,100 --plot build/mistakes.svg ;;
    conversion) solved && build/baghchal-versus conversion --tables "$tables" ;;
    perfect) solved && bench/matches.sh perfect "$tables" ;;
    rival)
      for rival in ${BASELINE:+"$BASELINE"} ${RIVAL:+"$RIVAL"}; do
        solved
        bench/matches.sh rival "$tables" "$rival"
      done
      ;;
    traps) [[ -z ${BASELINE:-} ]] || { solved && bench/matches.sh traps "$tables" "$BASELINE"; } ;;
    self-play) solved && bench/matches.sh self-play "$tables" ;;
    levels | runner) bench/matches.sh "$1" ;;
    training)
      solved
      rm -rf build/bench-training
      env time -f 'training: %E, %M KiB of memory' \
        build/baghchal-train --tables "$tables" --out build/bench-training
      cat build/bench-training/report.md
      ;;
    *) sed -n '4,8s/^# //p' bench/all.sh >&2 && exit 2 ;;
  esac
}

sections=("$@")
((${#sections[@]} > 0)) || sections=(engine tables analysis scaling mistakes conversion perfect rival
  traps levels runner self-play training archives wasm site)
for section in "${sections[@]}"; do
  echo "== $section"
  measure "$section"
done
