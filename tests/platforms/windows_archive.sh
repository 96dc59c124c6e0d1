#!/usr/bin/env bash
# Usage: windows_archive.sh ARCHIVE BUILD_FOLDER [CHECK...]
# Uses the Windows archive under Wine as its user would, and compares it with this system's build.
# WINEPREFIX must name a Wine that this may change.
set -euo pipefail
project=$(readlink -f "$(dirname "$0")/../..")
# shellcheck source=tests/platforms/support.sh
source "$project/tests/platforms/support.sh"
native=$(readlink -f "$2")/baghchal
scratch=$(mktemp -d)
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
export LC_ALL=C.UTF-8
unset BAGHCHAL_TABLES

unzip -q "$1" -d "$scratch"
mv "$scratch"/baghchal-* "$scratch/बाघ चाल"
cd "$scratch/बाघ चाल"
has_notices .

# script_for NAME COMMAND: makes a program that runs the command with its own arguments added.
script_for() {
  printf '#!/bin/sh\n%s "$@"\n' "$2" >"$scratch/$1"
  chmod +x "$scratch/$1"
}

# in_console COMMAND: runs it on a terminal, for which Wine gives it a console of its own. The
# terminal is raw, so that keys typed before Wine starts to read them arrive unchanged.
in_console() {
  timeout 300 script --quiet --flush --return --command "stty raw -echo cols 200 rows 50; exec $1" /dev/null
}

needs_only_the_dlls_of_windows() { needs_only_system_dlls baghchal{,-match,-train,-web}.exe; }

answers_as_on_linux() {
  answers "$native" >expected
  answers wine baghchal.exe | diff expected -
}

# Each move is asked for with `go infinite`, so only `stop` can bring it.
plays_a_game_over_pipes() {
  local moves="" line
  coproc engine { wine baghchal.exe --tables none --move-limit 10; }
  ask() {
    echo "$1" >&"${engine[1]}"
    line=""
    until [[ $line == "$2"* ]]; do read -rt 300 -u "${engine[0]}" line; done
  }
  while ask "position startpos moves $moves"$'\nquery status' response && [[ $line == *ongoing ]]; do
    ask "go infinite" "info depth"
    ask stop bestmove
    read -r _ move _ <<<"$line"
    moves+=" $move"
  done
  diff <(echo "$line") <("$native" --move-limit 10 <<<"position startpos moves $moves"$'\nquery status')
  echo quit >&"${engine[1]}"
  # shellcheck disable=SC2154
  wait "$engine_PID"
}

solves_as_on_linux_though_interrupted() {
  local data tables
  data=$(wine cmd /c 'echo %LOCALAPPDATA%' | tr -d '\r')
  tables=$(winepath "$data")/baghchal/tables
  # Wine turns SIGINT into Ctrl-C. A shell with job control lets its background jobs hear that.
  set -m
  for stop in INT:02 KILL:08; do
    wine baghchal.exe solve </dev/null &>/dev/null &
    eventually compgen -G "$tables/*-hand-${stop#*:}.*"
    kill -s "${stop%:*}" $!
    wait $! || true
    if compgen -G "$tables/*-hand-20.*"; then fail "SIG${stop%:*} did not stop the solve."; fi
  done
  set +m
  wine baghchal.exe solve
  "$native" solve --tables linux-tables >/dev/null
  diff -r linux-tables "$tables"
  wine baghchal.exe analyse --depth 1 --json | jq --exit-status '.proven == "draw"'
  rm -r linux-tables "$tables"
}

serves_the_web_board() {
  script_for server "exec wine '$PWD/baghchal-web.exe'"
  BAGHCHAL_WEB=$scratch/server npm --prefix "$project/clients/web" run test-server
}

reads_and_shows_utf8_in_a_console() {
  # shellcheck disable=SC2094
  {
    eventually grep -q '>' screen
    printf 'c5\rsave खेल.pgn\rquit\r'
    eventually test -f खेल.pgn
  } | in_console "wine baghchal.exe play --side both" >screen
  grep -F '1. c5' खेल.pgn
  in_console "wine baghchal.exe review बाख्रा.pgn" </dev/null >screen || true
  grep -F बाख्रा.pgn screen
}

opens_the_browser_only_on_a_double_click() {
  script_for browser "echo >'$scratch/opened'"
  wine reg add 'HKCU\Software\Wine\WineBrowser' /v Browsers /d "$scratch/browser" /f >/dev/null
  in_console "wine cmd /c baghchal-web.exe --port 0" </dev/null >screen &
  eventually grep -q Ctrl-C screen
  sleep 5 # Time for a browser to start, if it wrongly did.
  [[ ! -e $scratch/opened ]] || fail "Started by a shell, the server opened a browser."
  wineserver --kill
  wait

  in_console "wine baghchal-web.exe" </dev/null >/dev/null &
  eventually test -s "$scratch/opened"
  curl --silent --fail "$(<"$scratch/opened")" | grep '<title>'
  wineserver --kill
  wait
}

# WinBoard is in no package registry, so a program that keeps its arguments stands in for it.
# tests/outside/xboard_match.sh tries the settings themselves.
starts_winboard_with_its_settings() {
  local folder=$WINEPREFIX/drive_c/WinBoard-4.8.0/WinBoard here
  mkdir -p "$folder"
  echo '#include <stdio.h>
    int main(int argc, char** argv) { while (*++argv) puts(*argv); }' |
    x86_64-w64-mingw32-gcc-posix -x c - -o "$folder/winboard.exe"
  cp -r . "$scratch/with a space"
  here=$(winepath --windows "$scratch/with a space")
  wine cmd /c "$here\\baghchal-winboard.cmd" -tc 5 </dev/null | tr -d '\r' |
    diff - <(printf '%s\n' -cp "@$here\\baghchal-winboard.ini" -fd "$here\\." -sd "$here\\." -tc 5)
}

checks=("${@:3}")
((${#checks[@]} > 0)) || checks=(needs_only_the_dlls_of_windows answers_as_on_linux
  plays_a_game_over_pipes serves_the_web_board reads_and_shows_utf8_in_a_console
  opens_the_browser_only_on_a_double_click starts_winboard_with_its_settings
  solves_as_on_linux_though_interrupted)
for check in "${checks[@]}"; do
  echo "The Windows archive ${check//_/ }"
  "$check"
done
