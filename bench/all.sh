#!/usr/bin/env bash
# Measures every figure of docs/performance.md again. It takes hours on two cores, and
# 9 GB of memory. Run nothing else meanwhile.
# Usage: bench/all.sh [SECTION...]
#   Sections: engine memory tables analysis playouts tree review scaling mistakes many-mistakes threads
#             conversion rival traps safety adversary calibration levels sides openings runner report
#             self-play training archives wasm site phone fetching library python python-tables
#             level-mistakes
#   BASELINE is the commit to compare with, which is built here (default: the last release).
#   RIVAL is the command of a BCI engine to compare with (default: build/baghchal-textbook).
set -euo pipefail
cd "$(dirname "$(readlink -f "$0")")/.."
source cmake/scripts/packages.sh
install_missing git jq time
./build.sh
tables=$PWD/build/bench-tables
hard_positions=$PWD/build/hard-positions.tsv
: "${BASELINE:=67e27f4}"
named_rival=${RIVAL:-textbook=build/baghchal-textbook}
rival=${RIVAL:-build/baghchal-textbook}

solved() { build/baghchal solve --tables "$tables" >/dev/null; }

# Sets `baseline` to the engine of the commit BASELINE, which is built once for each commit.
build_baseline() {
  local commit folder
  commit=$(git rev-parse --verify --quiet "$BASELINE^{commit}") ||
    { echo "BASELINE must be a commit that this clone has, not '$BASELINE'." >&2 && exit 1; }
  folder=$PWD/build/baselines/$commit
  baseline=$folder/build/baghchal
  [[ -x $baseline ]] && return
  mkdir -p "$folder"
  git archive "$commit" | tar -x -C "$folder"
  "$folder/build.sh" run --version >&2
}

versus_baseline() {
  build_baseline
  build/baghchal-versus --baseline "baseline='$baseline' --tables none" "$@"
}

versus_both() { versus_baseline --baseline "$named_rival" "$@"; }

# Repeats the runs that made the built-in weights, which started from those of commit 67e27f4.
train_as_built_in() {
  local folder=build/bench-training start=build/starting-weights.bin file
  local train=(env time -f '%E, %M KiB of memory' build/baghchal-train --tables "$tables" --out "$folder")
  rm -rf $folder
  git show 67e27f4:engine/eval/weights.bin >$start
  "${train[@]}" --start $start --seed 3 --rounds 50 --positions 6000 --tuning-steps 0
  "${train[@]}" pressure --eval-file $folder/weights.bin --rounds 160
  for file in weights.bin pressure.bin; do
    if cmp $folder/$file engine/eval/$file; then echo "This is the built-in $file."; fi
  done
}

# Draws ten times as many hard positions as tests/data/hard.tsv has, unless they are there already.
draw_hard_positions() {
  [[ -s $hard_positions ]] && return
  solved &&
    build/baghchal-train positions --hard --positions 50000 --seed 36 --tables "$tables" >"$hard_positions.part" &&
    mv "$hard_positions.part" "$hard_positions"
}

# mistakes_in_first COUNT MILLISECONDS
mistakes_in_first() {
  head -n $(($1 + 1)) "$hard_positions" >build/first-positions.tsv
  versus_baseline mistakes --positions build/first-positions.tsv --movetime "$2"
}

measure() {
  case $1 in
    engine)
      versus_both perft threads latency memory
      build/baghchal-micro
      ;;
    tables)
      build_baseline
      bench/tables.sh "$baseline" --sliding-only
      bench/tables.sh "$baseline"
      ROUNDS=1 bench/tables.sh "$baseline" --distances
      ;;
    memory) solved && versus_baseline long-searches --tables "$tables" ;;
    analysis) solved && bench/analysis.sh "$tables" ;;
    playouts) solved && build/baghchal-playouts "$tables" tests/data/critical.tsv ;;
    tree) solved && bench/tree.sh "$tables" ;;
    review) solved && build_baseline && bench/review.sh "$tables" "$baseline" ;;
    scaling | archives) "bench/$1.sh" ;;
    wasm | site | phone | library) install_missing chromium && ./build.sh site && node "clients/web/bench/$1.js" ;;
    mistakes)
      versus_both mistakes --positions tests/data/hard.tsv --movetime 2,10,100 --plot build/mistakes.svg
      versus_both mistakes --positions tests/data/critical.tsv --movetime 2,10,100
      ;;
    many-mistakes)
      draw_hard_positions
      mistakes_in_first 50000 2
      mistakes_in_first 18000 10
      mistakes_in_first 5000 100
      ;;
    threads) draw_hard_positions && build/baghchal-versus mistakes-on-threads --positions "$hard_positions" ;;
    adversary)
      solved
      build/baghchal-adversary "$tables" 1000 20000
      build/baghchal-adversary "$tables" 1000 1 # The control: one ply deep, the engine should lose some.
      ;;
    python) solved && ./build.sh python bench/python.py "$tables" ;;
    python-tables) solved && ./build.sh python bench/python_tables.py "$tables" ;;
    level-mistakes) solved && ./build.sh python bench/level_mistakes.py "$tables" ;;
    fetching) solved && build/baghchal-fetching "$tables" 150 ;;
    conversion) solved && versus_baseline conversion --tables "$tables" ;;
    safety) solved && bench/matches.sh safety "$tables" ;;
    rival) solved && bench/matches.sh rival "$tables" "$rival" ;;
    traps) solved && build_baseline && bench/matches.sh traps "$tables" "$baseline" "$rival" ;;
    calibration) solved && build/baghchal-train calibrate --tables "$tables" --games 500 --seed 2 ;;
    self-play) solved && bench/matches.sh self-play "$tables" ;;
    openings) build_baseline && bench/matches.sh openings "'$baseline'" ;;
    report) solved && bench/matches.sh report "$tables" ;;
    levels | sides | runner) bench/matches.sh "$1" ;;
    training) solved && train_as_built_in ;;
    *) sed -n '4,10s/^# //p' bench/all.sh >&2 && exit 2 ;;
  esac
}

sections=("$@")
((${#sections[@]} > 0)) || sections=(engine memory tables analysis playouts tree review scaling mistakes
  many-mistakes threads conversion rival traps safety adversary calibration levels sides openings
  runner report self-play training archives wasm site phone fetching library python
  python-tables level-mistakes)
for section in "${sections[@]}"; do
  echo "== $section"
  measure "$section"
done
