#!/usr/bin/env bash
# Measures every figure of docs/performance.md again. It takes hours on two cores, and
# 6 GB of memory. Run nothing else meanwhile.
# Usage: bench/all.sh [SECTION...]
#   Sections: engine tables analysis review scaling mistakes conversion rival traps
#             safety calibration levels sides openings runner self-play training archives wasm site python
#   BASELINE is the command of a BCI engine to compare with (default: build/baghchal-textbook).
#   RELEASE_1 is the path of release 1's baghchal (default: built here from its commit).
#   RIVAL is a second opponent for rival.
set -euo pipefail
[[ -z ${RELEASE_1:-} ]] || RELEASE_1=$(realpath -e "$RELEASE_1")
cd "$(dirname "$(readlink -f "$0")")/.."
source cmake/scripts/packages.sh
install_missing jq time
./build.sh
tables=$PWD/build/bench-tables
release_1_commit=a1c4df7
named_baseline=${BASELINE:-textbook=build/baghchal-textbook}
: "${BASELINE:=build/baghchal-textbook}"

solved() { build/baghchal solve --tables "$tables" >/dev/null; }

# Exports RELEASE_1, and builds that program first if none was given.
provide_release_1() {
  local folder=$PWD/build/release-1
  if [[ -z ${RELEASE_1:-} && ! -x $folder/build/baghchal ]]; then
    git cat-file -e $release_1_commit 2>/dev/null ||
      { echo "Release 1 is commit $release_1_commit. Fetch it, or set RELEASE_1." >&2 && exit 1; }
    mkdir -p "$folder"
    git archive $release_1_commit | tar -x -C "$folder"
    cmake -S "$folder" -B "$folder/build" --log-level=WARNING -DBAGHCHAL_TESTS=OFF >&2
    cmake --build "$folder/build" --parallel "$(nproc)" --target baghchal >&2
  fi
  export RELEASE_1=${RELEASE_1:-$folder/build/baghchal}
}

versus_release_1() {
  provide_release_1
  build/baghchal-versus --baseline "release-1='$RELEASE_1' --tables none" "$@"
}

versus_both() { versus_release_1 --baseline "$named_baseline" "$@"; }

# Repeats the run that made the built-in weights, which started from those of release 1.
train_as_built_in() {
  local folder=build/bench-training start=build/release-1-weights.bin
  rm -rf $folder
  git show $release_1_commit:engine/eval/weights.bin >$start
  env time -f 'training: %E, %M KiB of memory' \
    build/baghchal-train --tables "$tables" --out $folder --start $start \
    --seed 2 --threads 2 --rounds 40 --positions 30000 --tuning-steps 0
  if cmp -s $folder/weights.bin engine/eval/weights.bin; then
    echo "These are the built-in weights."
  else
    echo "These weights differ from the built-in ones."
  fi
}

measure() {
  case $1 in
    engine)
      versus_both perft threads latency memory
      build/baghchal-micro
      ;;
    tables)
      provide_release_1
      bench/tables.sh --sliding-only
      bench/tables.sh
      ROUNDS=1 bench/tables.sh --distances
      ;;
    analysis) solved && bench/analysis.sh "$tables" ;;
    review) solved && provide_release_1 && bench/review.sh "$tables" "$RELEASE_1" ;;
    scaling | archives) "bench/$1.sh" ;;
    wasm | site) install_missing chromium && ./build.sh site && node "clients/web/bench/$1.js" ;;
    mistakes)
      versus_both mistakes --positions tests/data/hard.tsv --movetime 2,10,100 --plot build/mistakes.svg
      versus_both mistakes --positions tests/data/critical.tsv --movetime 2,10,100
      ;;
    python) solved && ./build.sh python bench/python.py "$tables" ;;
    conversion) solved && versus_release_1 conversion --tables "$tables" ;;
    safety) solved && bench/matches.sh safety "$tables" ;;
    rival)
      for rival in "$BASELINE" ${RIVAL:+"$RIVAL"}; do
        solved
        bench/matches.sh rival "$tables" "$rival"
      done
      ;;
    traps)
      solved
      provide_release_1
      bench/matches.sh traps "$tables" "$RELEASE_1" "$BASELINE"
      ;;
    calibration) solved && build/baghchal-train calibrate --tables "$tables" --games 500 --seed 2 ;;
    self-play) solved && bench/matches.sh self-play "$tables" ;;
    levels | sides | openings | runner) bench/matches.sh "$1" ;;
    training) solved && train_as_built_in ;;
    *) sed -n '4,9s/^# //p' bench/all.sh >&2 && exit 2 ;;
  esac
}

sections=("$@")
((${#sections[@]} > 0)) || sections=(engine tables analysis review scaling mistakes conversion
  rival traps safety calibration levels sides openings runner self-play training archives wasm site python)
for section in "${sections[@]}"; do
  echo "== $section"
  measure "$section"
done
