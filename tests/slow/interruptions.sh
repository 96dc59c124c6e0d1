#!/usr/bin/env bash
# Usage: interruptions.sh BUILD_FOLDER TABLES
# Kills a solve and a match 20 times each, and fills the disk under them. Run again, each must give
# what an undisturbed run gives. TABLES are those of an undisturbed solve.
set -euo pipefail
# The small disk is mounted where only this script sees it.
[[ -n ${HAS_OWN_MOUNTS:-} ]] || HAS_OWN_MOUNTS=1 exec unshare --map-root-user --mount "$0" "$@"
PATH=$(readlink -f "$1"):$PATH
tables=$(readlink -f "$2")
export BAGHCHAL_TABLES=none
scratch=$(mktemp -d)
trap 'cd /; umount -l "$scratch/disk"; rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir disk
mount -t tmpfs -o size=900m tmpfs disk
RANDOM=1

fail() {
  echo "$*" >&2
  cat log >&2
  exit 1
}

# start_until CONDITION COMMAND...: leaves the command running as $pid.
start_until() {
  "${@:2}" &>log &
  pid=$!
  until eval "$1"; do
    kill -0 $pid 2>/dev/null || fail "It ended before: $1"
    sleep 0.01
  done
}

# Returns 1 if the command had already finished its work.
kill_within_ms() {
  sleep "$((RANDOM % $1))e-3"
  kill -9 $pid 2>/dev/null || true
  local status=0
  wait $pid 2>/dev/null || status=$?
  ((status == 137 || status == 0)) || fail "It ended by itself, with status $status."
  ((status == 137))
}

expect_full_disk() {
  cat /dev/zero >disk/ballast 2>/dev/null || true
  if wait $pid || ! grep -q '^error: .*No space left' log; then fail "A full disk went unreported."; fi
  rm disk/ballast
}

expect_same_tables() {
  baghchal solve --tables "$1" >log
  diff -r "$1" "$tables"
  rm -r "$1"
}

# The moments are spread over the files. The last few are made too quickly to be aimed at.
for ((kill = 0; kill < 20; )); do
  file=$(printf 'killed/blocked-draw-hand-%02d.*' $((2 * (kill * 8 / 20))))
  start_until "compgen -G '$file' >/dev/null" baghchal solve --tables killed
  if kill_within_ms $((kill < 15 ? 3000 : 500)); then
    kill=$((kill + 1))
  else
    expect_same_tables killed # A fast machine can finish first. The other kills hit a new solve.
  fi
done
expect_same_tables killed
start_until "compgen -G 'disk/tables/*-06.*' >/dev/null" baghchal solve --tables disk/tables
expect_full_disk
expect_same_tables disk/tables
echo "After 20 kills, and after a full disk, solve made the same bytes."

match=(baghchal-match --engine baghchal --engine "baghchal --level easy" --nodes 2000 --games 600
  --move-limit 20 --concurrency 2 --json --out)
games_in() { wc -l 2>/dev/null <"$1/results.jsonl" || echo 0; }
result_in() {
  "${match[@]}" "$1" 2>log | sed -E 's/"time_ms":[^}]*//g' &&
    sed -E '/^\[Date/d; s/\[%emt[^]]*\]//' "$1/games.pgn"
}
result_in undisturbed >expected

# The first kills fall in the start-up, and the rest among the games.
for kill in {0..19}; do
  start_until "((\$(games_in killed) >= $((25 * (kill - 4)))))" "${match[@]}" killed
  kill_within_ms 100 || fail "The match ended before it was killed."
done
result_in killed | diff expected -
# shellcheck disable=SC2016
start_until '(($(games_in disk/match) >= 100))' "${match[@]}" disk/match
expect_full_disk
result_in disk/match | diff expected -
echo "After 20 kills, and after a full disk, the match had the same games and totals."
