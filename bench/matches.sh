#!/usr/bin/env bash
# The figures that take whole games. Run nothing else meanwhile.
# Usage: bench/matches.sh runner
#        bench/matches.sh openings BASELINE_PROGRAM [BOOK...]
#        bench/matches.sh report TABLES
#        bench/matches.sh sides [LEVEL...]
#        bench/matches.sh levels [GAMES]
#        bench/matches.sh self-play TABLES [GAMES]
#        bench/matches.sh safety TABLES
#        bench/matches.sh rival TABLES COMMAND
#        bench/matches.sh traps TABLES BASELINE_PROGRAM RIVAL_COMMAND
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
PATH=$here/../build:$PATH
export BAGHCHAL_TABLES=none
# The built-in openings are far harder than ordinary play, which would not suit most of the figures.
plain_openings=$here/../share/openings-release-1.txt
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TMPDIR=$scratch # For the matches that name no folder.

# The runner's own processor time and peak memory, as last seen before it ends.
runner() {
  local games pid sample seen
  for games in 1000 10000; do
    baghchal-match --engine baghchal --engine baghchal --depth 1 --move-limit 10 --games $games \
      --out "$scratch/$games" --json >"$scratch/summary" 2>/dev/null &
    pid=$!
    while sample=$(awk '/^VmHWM/ { kib = $2 } FILENAME ~ /stat$/ { ticks = $14 + $15 }
      END { print ticks, kib; exit !kib }' "/proc/$pid/stat" "/proc/$pid/status" 2>/dev/null); do
      seen=$sample
      sleep 0.05
    done
    wait $pid
    echo "$seen $(jq .moves "$scratch/summary") $(getconf CLK_TCK)" | awk -v games=$games \
      '{ printf "%d games: %.3f ms a move, %.1f MiB\n", games, 1000 * $1 / $4 / $3, $2 / 1024 }'
  done
}

# self_play CLOCK TABLES GAMES: a match with a narrow margin, and how low its clocks ran.
self_play() {
  echo "-- $1, tables: $2"
  rm -rf "$scratch/match"
  baghchal-match --engine baghchal --engine baghchal --option "Tables=$2" --tc "$1" --margin 20 \
    --games "$3" --openings "$plain_openings" --concurrency "$(nproc)" --out "$scratch/match"
  jq -rn 'reduce inputs as $game ({}; .plies = ([.plies, $game.moves] | max)
      | .clocks += [$game.pgn | [scan("%clk 0:00:([0-9.]+)")[0] | tonumber * 1000 | round] | min // empty])
    | (.clocks | sort) as $clocks
    | "Longest game: \(.plies) plies. Lowest clock of a game: median \($clocks[$clocks | length / 2 | floor]) ms,"
      + " least \($clocks[0]) ms"' "$scratch/match/results.jsonl"
}

# for_a_win PROGRAM TABLES GAMES OPPONENT...: whole games from the start, at 20 ms a move.
for_a_win() {
  baghchal-match --engine "$1" "option.Tables=$2" movetime=20 "${@:4}" --openings startpos \
    --games "$3" --move-limit 60 --concurrency "$(nproc)" --json 2> >(grep forfeit >&2) |
    jq -r --arg program "$1" --arg tables "$2" 'def record: "+\(.wins) =\(.draws) -\(.losses)";
      .engines | "\($program) against \(.[1].name), tables \($tables): \(.[0].as_goats | record) as goats, "
        + "\(.[0].as_tigers | record) as tigers, \(map(.forfeits) | add) forfeits"'
}

# traps PROGRAM TABLES RIVAL_COMMAND
traps() {
  for_a_win "$1" "$2" 400 --engine baghchal name=hard option.Level=hard
  for_a_win "$1" "$2" 400 --engine "$3" name=rival movetime=10
}

# between_levels FIRST SECOND GAMES [FLAG...]: the summary of a match as the ladder plays them.
between_levels() {
  baghchal-match --engine baghchal "name=$1" "option.Level=$1" --engine baghchal "name=$2" "option.Level=$2" \
    --nodes 100000 --games "$3" --openings startpos --move-limit 60 --concurrency "$(nproc)" --json "${@:4}" 2>/dev/null
}

# levels GAMES: each rung meets the one below it, and each named level the rungs near it.
levels() {
  local pair
  for pair in {2:1,3:2,4:3,5:4,6:5,7:6,8:7,9:8,10:9,max:10,easy:{1,2},medium:{3,4},hard:{5,6}}; do
    between_levels "${pair%:*}" "${pair#*:}" "$1" --out "$scratch/$pair" |
      jq -r '.games as $games | .engines
        | "\(.[0].name) scores \(100 * (.[0] | .wins + .draws / 2) / $games | round)% against \(.[1].name)"'
  done
  baghchal-match ratings "$scratch"/* --anchor medium=1000
}

# The goats' lead in Elo, when each level plays itself.
sides() {
  local level games
  (($# > 0)) || set -- {1..10} max
  for level in "$@"; do
    [[ $level == max ]] && games=200 || games=1000
    between_levels "$level" "$level" $games |
      jq -r '(.engines | map(.as_goats | .wins + .draws / 2) | add) as $points
        | "\(.engines[0].name): \(400 * ($points / (.games - $points) | log10) | round)"'
  done
}

# separation TITLE GAMES ENGINE...: how well each book tells the first engine from the second.
separation() {
  local book
  for book in "${books[@]}"; do
    baghchal-match "${@:3}" --games "$2" --openings "$book" --move-limit 20 --concurrency "$(nproc)" --json 2>/dev/null |
      jq -r --arg title "$1, ${book##*/}" '.engines[0] | "\($title): +\(.wins) =\(.draws) -\(.losses), "
        + "normalised Elo \(.normalised_elo | if . then "\(.value | round) +/- \(.margin | round)" else "-" end)"'
  done
}

# openings BASELINE_PROGRAM [BOOK...]
openings() {
  local books=("$here/../share/openings.txt" "$plain_openings" "${@:2}")
  separation 'Level 5 against 4' 1000 --engine baghchal option.Level=5 --engine baghchal option.Level=4 --nodes 100000
  separation '3,000 nodes against 1,000' 1000 --engine baghchal nodes=3000 --engine baghchal nodes=1000
  separation '30,000 nodes against 10,000' 600 --engine baghchal nodes=30000 --engine baghchal nodes=10000
  separation 'Against the baseline, 3,000 nodes' 1000 --engine baghchal --engine "$1" --nodes 3000
}

# timed_report TABLES MATCH_FLAG...: plays a match, and reports it with and without tables. Needs GNU time.
timed_report() {
  local tables
  rm -rf "$scratch/match"
  baghchal-match "${@:2}" --concurrency "$(nproc)" --out "$scratch/match" --json 2>/dev/null |
    jq -r '"\(.games) games of \(.moves) moves"'
  for tables in "$1" none; do
    rm -rf "$scratch/pages"
    env time -f "Tables $tables: %e s, %M KiB of memory" \
      baghchal-match report "$scratch/match" --tables "$tables" --out "$scratch/pages" 2>&1 | tail -n 1
  done
  echo "The first page has $(wc -c <"$scratch/pages/index.html") bytes, and all $(du -sm "$scratch/pages" | cut -f 1) MiB."
}

# report TABLES: weak engines give a report many mistakes to explain, and strong ones many moves.
report() {
  local level levels=()
  for level in 2 3 4 5 6; do levels+=(--engine baghchal "name=$level" "option.Level=$level"); done
  timed_report "$1" "${levels[@]}" --nodes 2000 --games 1000 --move-limit 60
  timed_report "$1" --engine baghchal --engine baghchal --nodes 300 --games 10000
}

case ${1:-} in
  runner) runner ;;
  openings) openings "${2:?name the baseline program}" "${@:3}" ;;
  report) report "${2:?name the folder of the tables}" ;;
  sides) sides "${@:2}" ;;
  self-play)
    tables=${2:?name the folder of the tables}
    self_play 0.2+0.002 none "${3:-2000}"
    self_play 0.2+0.002 "$tables" "${3:-2000}"
    self_play 0.2+0 "$tables" "${3:-2000}" # With tables the games are longest.
    ;;
  levels) levels "${2:-300}" ;;
  rival)
    baghchal-match --engine baghchal option.Traps=false --engine "$3" --movetime 100 --games 200 \
      --openings "$plain_openings" --move-limit 20 --tables "$2" --adjudicate --concurrency "$(nproc)" "${@:4}"
    ;;
  traps)
    traps baghchal none "${4:?name the folder of the tables, the baseline program and the rival}"
    traps "$3" none "$4"
    traps baghchal "$2" "$4"
    ;;
  safety) for_a_win baghchal none 1000 --engine baghchal name=perfect "option.Tables=$2" movetime=20 ;;
  *) sed -n '2,11s/^# //p' "$0" >&2 && exit 2 ;;
esac
