# shellcheck shell=bash
# Sourced by the checks of other platforms.

fail() {
  echo "$*" >&2
  exit 1
}

# eventually COMMAND...: waits until it succeeds. The limit only turns a hang into a failure.
eventually() {
  local deadline=$((SECONDS + 300))
  until "$@" &>/dev/null; do
    ((SECONDS < deadline)) || fail "This never succeeded: $*"
    sleep 0.05
  done
}

# has_notices FOLDER: it holds the manual, and the licence of each library inside the programs.
has_notices() {
  local file
  for file in README.md docs/install.md \
    notices/{abseil,CLI11,httplib,libcsv,lit-html,nlohmann_json,noto-sans-devanagari,reproc,three,utfcpp,xxhash,zstd}.txt; do
    [[ -s $1/$file ]] || fail "The archive lacks $file."
  done
}

# needs_only_system_dlls FILE...: they import only from Windows, or from the Python that loads them.
needs_only_system_dlls() {
  local dlls system='advapi32|dbghelp|iphlpapi|kernel32|msvcrt|python3[0-9]*|shell32|ws2_32'
  dlls=$(x86_64-w64-mingw32-objdump -p "$@" | sed -n 's/.*DLL Name: //p')
  grep -qi kernel32 <<<"$dlls"
  if grep -Eiv "^($system)\.dll$" <<<"$dlls"; then fail "Windows does not come with those."; fi
}

# answers ENGINE...: prints what must be the same on every platform.
answers() {
  "$@" perft 6
  "$@" bench | cut -d ' ' -f 1
  "$@" analyse --tables none --moves "c5 a1b2" --depth 8 --json | jq -c '[.bestmove, .nodes]'
}

# serves_the_board SERVER...: starts it, and asks for the page and for a move. The server must not
# be a function, since its own process is the one to stop.
serves_the_board() (
  exec 3< <(exec "$@" --port 0 --tables none --movetime 10 </dev/null)
  trap 'kill $!' EXIT
  read -r url <&3
  curl --silent --fail "$url" | grep '<title>'
  curl --silent --fail --data '{"level":"max"}' "${url}api/move" | jq --exit-status .move
)
