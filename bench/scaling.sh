#!/usr/bin/env bash
# How time and memory grow with ten times the input. Needs GNU time. Run nothing else meanwhile.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/..
PATH=$root/build:$PATH
export BAGHCHAL_TABLES=none
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TMPDIR=$scratch # For the matches that name no folder.
cd "$scratch"

# Each of these writes an input of the given size.
repeated() { awk -v count="$1" '{ line[NR] = $0 } END { for (i = 0; i < count; ++i) print line[i % NR + 1] }'; }
positions() { tail -n +2 "$root/tests/data/critical.tsv" | cut -f 1 | repeated "$1"; }
games() { repeated $(($1 * $(wc -l <games.pgn))) <games.pgn; }
one_line() { echo '1. c5 a1b2 2. c3 b2d4 3. c1 1-0' | repeated "$1" | tr '\n' ' '; }
json_array() { echo '{"white":"Sita","moves":"c5 a1b2 c3 b2d4 c1"}' | repeated "$1" | paste -s -d , | sed 's/.*/[&]/'; }
fen='GG1GG/GT1T1/GTGGG/T1GGG/GGGGG g 0 3'
shuffles() { printf '%s\n' b5c5 a2b2 c5b5 b2a2 | repeated "$1"; }
long_game() { echo "[FEN \"$fen\"]" && shuffles "$1"; }
many_variations() { long_game "$1" | sed '2,$s/.*/& (&)/'; }
long_history() { echo "position fen $fen" && shuffles "$1" | sed 's/^/moves /' && echo 'query status'; }
searches() { positions "$1" | sed 's/.*/position fen &\ngo depth 2/'; }
count() { echo "$1"; }

# grows WHAT SIZE INPUT COMMAND: the command finds its input on standard input.
grows() {
  local size start
  for size in "$2" $((10 * $2)); do
    "$3" "$size" >input
    start=${EPOCHREALTIME/[.,]/}
    env time -o memory -f %M bash -c "$4" <input >/dev/null 2>log || { cat log >&2 && exit 1; }
    echo $((${EPOCHREALTIME/[.,]/} - start)) "$(<memory)"
  done | xargs | awk -v what="$2 $1" '{ printf "%-36s %5.2f s, %4.1f times that; %4d MiB, %4.1f times that\n",
    what, $1 / 1e6, $3 / $1, $2 / 1024, $4 / $2 }'
}

cp "$root/tests/data/release-1/games/match.pgn" games.pgn
# shellcheck disable=SC2016
{
  grows 'positions analysed' 1000 positions 'baghchal analyse --file - --depth 2 --hash 1 --json'
  grows 'searches over BCI' 3000 searches baghchal
  grows 'plies of history over BCI' 9000 long_history baghchal
  grows 'files of three games converted' 1000 games 'baghchal convert - --to pgn'
  grows 'games on one line' 10000 one_line 'baghchal convert - --to pgn'
  grows 'games in one JSON array' 10000 json_array 'baghchal convert - --to pgn'
  grows 'files of three games reviewed' 10 games 'baghchal review - --nodes 100 --json'
  grows 'plies in one game converted' 9000 long_game 'baghchal convert - --to obx'
  grows 'plies in one game reviewed' 1000 long_game 'baghchal review - --nodes 100 --html'
  grows 'variations of one game reviewed' 1000 many_variations 'baghchal review - --nodes 100 --json'
  grows 'openings of a match' 30000 positions \
    'baghchal-match --engine baghchal --engine baghchal --depth 1 --games 2 --openings -'
  grows 'games in a match' 200 count 'games=$(cat); baghchal-match --engine baghchal --engine baghchal \
    --option Hash=1 --depth 1 --move-limit 10 --games $games --out $games'
  grows 'games of a match merged' 200 count 'games=$(cat); baghchal-match merge $games --out $games.all'
}
