#!/usr/bin/env bash
# Usage: limits.sh BUILD_FOLDER
# Input far past each stated limit must be refused by name, with little memory. The times are only
# shown.
set -eu
root=$(readlink -f "$(dirname "$0")/../..")
PATH=$(readlink -f "$1"):$PATH
export BAGHCHAL_TABLES=none
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TMPDIR=$scratch # For the matches that name no folder.
cd "$scratch"

# refused CAUSE COMMAND [MEBIBYTES]: the cap is on address space, which is more than is used.
refused() {
  local start=${EPOCHREALTIME/[.,]/} status=0
  (ulimit -v $((1024 * ${3:-165})) && eval "$2") &>output </dev/null || status=$?
  # shellcheck disable=SC2053
  if [[ $status != ${statuses:-[12]} ]] || ! grep -qF -- "$1" output; then
    echo "Expected '$1', but '$2' gave status $status and: $(head -c 500 output)" >&2
    exit 1
  fi
  printf '%6d ms  %s\n' $(((${EPOCHREALTIME/[.,]/} - start) / 1000)) "$1"
}

# A dialogue goes on after an error, and ends well.
answered() { statuses=0 refused "$@"; }

letters() { head -c "$1" /dev/zero | tr '\0' "${2:-x}"; }
shuffles() { yes 'b5c5 a2b2 c5b5 b2a2' | head -n "$1"; }
fen='GG1GG/GT1T1/GTGGG/T1GGG/GGGGG g 0 3'
convert='baghchal convert --to fen'
match='baghchal-match --engine baghchal --engine baghchal --depth 1'

answered 'longer than 1 MiB' 'letters 500M | baghchal' 300
answered 'longer than 1 MiB' '{ echo xboard; letters 500M; } | baghchal'
refused 'longer than 1 MiB' "letters 500M | $convert -"
answered 'longer than 1 MiB' 'letters 500M | baghchal play'
refused 'longer than 1 MiB' 'letters 500M | baghchal-match suite - --engine baghchal'
refused 'longer than 100,000 plies' "{ echo '[FEN \"$fen\"]'; shuffles 200000; } | $convert -"
answered 'longer than 100,000 plies' \
  "{ echo position fen $fen; shuffles 50000 | sed 's/^/moves /'; } | baghchal" 300
answered 'longer than 100,000 plies' \
  "{ echo xboard; echo force; echo setboard ${fen%% *} w; shuffles 50000 | tr ' ' '\n'; } | baghchal" 300
refused 'longer than 4 MiB' "{ echo '1. c3 {'; yes $(letters 1000) | head -c 300M; } | $convert -"
refused 'more than 1,000 tags' "seq -f '[Tag%g \"\"]' 300000 | $convert -"
truncate -s 5G huge
refused 'larger than 4 GiB' "$convert huge"
refused 'larger than 4 GiB' "yes $(letters 1000) | tr -d '\n' | $convert -"
refused 'more than a million openings' "yes startpos | $match --openings -" 600
refused 'a config file may have 10,000 lines' 'yes "" | baghchal-match --config -'
refused 'from 2 to 32 engines' "baghchal-match $(printf -- '--engine baghchal %.0s' {1..33})"
refused '10,000,000 games in all' "$match --engine baghchal --games 10000000"
refused 'more than 8 MiB' "$match --engine yes"
refused 'more than 1000000 positions' 'baghchal tree --plies 30 --jobs 1' 600
refused 'too many for one picture' "{ echo '[FEN \"$fen\"]'; shuffles 20000; } | baghchal diagram --file - --animate"
refused 'not a file of weights' 'baghchal analyse --eval-file huge'
refused 'MiB of memory' 'baghchal analyse --hash 30000000'
refused 'refused 1000 MiB' 'baghchal analyse --hash 1000'
refused 'the system refused' 'baghchal solve --sliding-only --tables tables --threads 1'
refused 'the system has no more' "$match --concurrency 256 --games 1000"
mv huge tables/blocked-draw-hand-00.distances
refused 'not a table file' 'baghchal tables verify --tables tables'

cp -r "$root/tests/data/release-1/match" folder
truncate -s 5G folder/results.jsonl
refused 'results.jsonl:4: it is longer than 16 MiB' 'baghchal-match merge folder'
{ echo '{"version":' && letters 500000 '[' && letters 500000 ']' && echo '}'; } >folder/match.json
refused 'nested more than 16 deep' 'baghchal-match merge folder'
truncate -s 5G folder/match.json
refused 'match.json: it is longer than 16 MiB' 'baghchal-match merge folder'
echo "Input past every limit was refused."
