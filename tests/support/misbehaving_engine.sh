#!/usr/bin/env bash
# Usage: misbehaving_engine.sh FAULT MARKER ENGINE...
# Commits FAULT at its first go and creates the file MARKER. Started again, it is ENGINE.
fault=$1 marker=$2
[[ -e $marker ]] && exec "${@:3}"

while read -r command _; do
  case $command in
    bci) printf 'id name misbehaving\noption name Seed type spin default 0 min 0 max 9\nbciok\n' ;;
    isready) echo readyok ;;
    quit) exit ;;
    go)
      touch "$marker"
      case $fault in
        crash) kill -SEGV $$ ;;
        hang)
          sleep 600 &
          echo $! >"$marker"
          wait
          ;;
        flood) yes 'info string }{ flood' ;;
        endless-line) tr '\0' x </dev/zero ;;
        illegal) echo 'bestmove a1}"x' ;;
      esac
      ;;
  esac
done
