#!/usr/bin/env bash
# Opens XBoard, set up for Bagh-Chal.
set -eo pipefail  # Not -u, under which the bash of macOS refuses an empty array.

here=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
pictures=$here/@PICTURES@

usage() {
  cat <<'END'
Usage: baghchal-xboard [goats|tigers|analyse|match|open FILE] [--level LEVEL] [XBOARD OPTIONS]

  goats, tigers   play that side against the engine (the default is goats)
  analyse         move both sides while the engine thinks
  match           engine against engine; the games are added to baghchal-games.pgn
  open FILE       look at the games that `baghchal convert --to xboard` wrote
  --level LEVEL   1 (a first game) to 10, or easy, medium, hard or max (the default)

Examples:
  baghchal-xboard tigers --level 3
  baghchal-xboard match -mg 10 -tc 0:10 -scp "./rival"
END
}

# The ways to finish the last argument, for the shells' completion.
offer() {
  local words=--level
  (($# > 1)) || words+=" goats tigers analyse match open --help"
  [[ $# -gt 1 && ${*: -2:1} == --level ]] && words="1 2 3 4 5 6 7 8 9 10 easy medium hard max"
  compgen -W "$words" -- "${*: -1}" || true
}

mode=()
case ${1:-goats} in
  -h | --help) usage && exit ;;
  --version) echo "baghchal-xboard @PROJECT_VERSION@" && exit ;;
  --complete) offer "${@:2}" && exit ;;
  goats | -*) ;;
  tigers) mode=(-mode MachineWhite) ;;
  analyse | analyze) mode=(-mode Analysis) ;;
  match) mode=(-mg 2 -matchPause 500 -sgf baghchal-games.pgn) ;;
  open)
    games=0
    [[ ! -f ${2:-} ]] || games=$(grep -c '^\[VariantMen ' "$2" || true)
    if ((games == 0 || games > 1000)); then
      echo "baghchal-xboard: open needs 1 to 1,000 games from 'baghchal convert --to xboard'," \
        "and '${2:-}' has $games" >&2
      exit 2
    fi
    # XBoard can crash if it knows our pieces while it lists games, so it is left to learn them from
    # the engine afterwards. A lone game is loaded before that, and needs them at once.
    mode=(-td -1 -lgf "$2")
    ((games > 1)) || mode+=(-lgi 1 -variant fairy -boardWidth 5 -boardHeight 5 -holdingsSize 1
      -pieceToCharTable .GT....gt...)
    shift
    ;;
  *)
    echo "baghchal-xboard: unknown mode '$1'" >&2
    usage >&2
    exit 2
    ;;
esac
[[ ${1:--} == -* ]] || shift

# XBoard never ends a game itself, so the engine needs a limit that does.
engine="\"$here/baghchal\" --move-limit 200"
if [[ ${1:-} == --level ]]; then
  if [[ ! ${2:-} =~ ^([1-9]|10|easy|medium|hard|max)$ ]]; then
    echo "baghchal-xboard: the level must be from 1 to 10, or easy, medium, hard or max, not '${2:-}'" >&2
    exit 2
  fi
  engine+=" --level $2"
  shift 2
fi

PATH+=:/usr/games
if ! command -v xboard >/dev/null; then
  echo "baghchal-xboard: XBoard is not installed. On Debian, run: sudo apt-get install xboard" >&2
  exit 1
fi

# XBoard's own legality test and draw rules are those of chess. Nothing here is saved over the
# user's settings for chess.
exec xboard -fcp "$engine" -scp "$engine" -variant baghchal -xlegal -ruleMoves 0 -repeatsToDraw 0 \
  -saveSettingsOnExit false -startupMessage "" -tc 1 -inc 1 -xautoflag -showTargetSquares true \
  -showCoords true -size 95 -trueColors true -overrideLineGap 0 -pid "$pictures" -ubt true \
  -lbtf "$pictures/board-9x5.png" -dbtf "$pictures/board-9x5.png" "${mode[@]}" "$@"
