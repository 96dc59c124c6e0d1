#!/usr/bin/env bash
# Usage: example_bot.sh BUILD_FOLDER
# The example bot passes the check and plays a match. With each usual error put into it, the check
# fails at the step that names that error.
set -euo pipefail
bot=$(readlink -f "$(dirname "$0")/../../docs/examples/plain_bot.py")
PATH=$(readlink -f "$1"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export TMPDIR=$scratch # For the matches that name no folder.
cd "$scratch"
export BAGHCHAL_TABLES=none
unset PYTHONUNBUFFERED

cp "$bot" bot.py
baghchal-match check --engine "python3 bot.py" --margin 1000 >report || { cat report && exit 1; }
baghchal-match --engine "python3 bot.py" --engine "baghchal --level 1" --tc 1:00+1 --games 10 --json 2>/dev/null |
  jq --exit-status '.games == 10 and all(.engines[]; .forfeits == 0)' >/dev/null

# fails_at STEP TEXT EDIT: after the sed command EDIT, that step fails first and its report has TEXT.
fails_at() {
  sed -e "$3" -e 's/^    main()/    random.seed(1)\n&/' "$bot" >bot.py
  ! baghchal-match check --engine "python3 bot.py" startup=5000 --margin 1000 --json >report &&
    jq --exit-status --arg step "$1" --arg text "$2" \
      'first(.steps[] | select(.result == "failed")) | .name == $step and (tostring | contains($text))' \
      report >/dev/null && return
  echo "Expected a failure at '$1' after: $3" && cat report && exit 1
}

# on COMMAND STATEMENT: an edit that makes the bot also run the statement at that command.
on() { printf 's/^        if command == "bci":/        if line.startswith("%s"): %s\\n&/' "$1" "$2"; }

fails_at 'the handshake' 'must flush' 's/, flush=True//'
fails_at 'the handshake' ModuleNotFoundError 's/^import random/import rnadom/'
fails_at 'a first move' twice "$(on go 'say("bestmove c3")')"
fails_at 'go movetime' 'it took' "$(on 'go movetime 200' '__import__("time").sleep(1.5)')"
fails_at 'go with clocks' 'it took' "$(on 'go gtime' '__import__("time").sleep(int(line.split()[2]) \/ 40000)')"
fails_at stop 'did not answer' "$(on 'go infinite' continue)"
fails_at 'position fen' illegal 's/range(4, -1, -1)/range(5)/'
fails_at 'position startpos' illegal 's/in moves.split():/in moves.split()[:1]:/'
fails_at "the tigers' turn" illegal 's/name(start) + name(end)/name(start) + " " + name(end)/'
fails_at diagonals 'no line leads' 's/if sum(point) % 2 == 0/if True/'
fails_at diagonals 'no move' 's/if sum(point) % 2 == 0/if point == (2, 2)/'
fails_at jumps illegal 's/self.board.get(near) == "G"/self.board.get(near) in ("G", "T")/'
fails_at 'jumps at the edge' 'no line leads' 's/end = far if/end = (far[0] % 5, far[1] % 5) if/'
fails_at 'jumps at the edge' 'no move' 's/end = far if can_jump/& and far[1] > 0/'
fails_at captures 'leaves the board' 's/2] = "."/2] = "G"/'
fails_at 'the last placement' '1 in hand' 's/self.in_hand > 0/self.in_hand > 1/'
fails_at 'the endings' 'is over' 's/self.captured == 5/False/'
fails_at 'the endings' ValueError 's/, default="none"//'
fails_at 'the endings' 'not over' 's/self.captured == 5/self.captured == 4/'
fails_at quit 'still running' 's/^            break/            pass/'
fails_at perft 'not 5052' "$(on 'go perft' 'say("nodes " + str(len(position.legal_moves()) if line.split()[2] == "1" else sum(len(position.after(m).legal_moves()) for m in position.legal_moves()))); continue')"
echo "The example bot plays, and the check finds each error that is put into it."
