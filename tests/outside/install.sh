#!/usr/bin/env bash
# Usage: install.sh BUILD_FOLDER
# Makes both packages and uses what they hold: the programs, the man pages and the completions.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
(cd "$1" && cpack -B "$scratch" >/dev/null)
cd "$scratch"
export BAGHCHAL_TABLES=none HOME=$scratch

mkdir archive
tar -xf baghchal-*.tar.gz -C archive --strip-components=1
dpkg-deb --extract baghchal_*.deb package
diff <(cd archive && find . | sort) <(cd package/usr && find . | sort)
dpkg-deb --field baghchal_*.deb Depends | grep -q libabsl

PATH=$scratch/archive/bin:$PATH
share=$scratch/archive/share
[[ -f $share/baghchal/xboard/board-9x5.png && -f $share/doc/baghchal/docs/protocol.md ]] || exit 1
baghchal analyse --depth 5 --json | jq -e .bestmove >/dev/null
for program in baghchal baghchal-{match,train,web,xboard}; do
  "$program" --help >/dev/null
  man --warnings -M "$share/man" "$program" >page 2>warnings
  grep -q "^ *$program  *- " page
  diff /dev/null warnings
done

# Each shell is really asked, as if Tab were pressed after the line.
offered_by_bash() {
  # shellcheck disable=SC1090
  source "$share/bash-completion/completions/${1%% *}"
  read -ra COMP_WORDS <<<"$1"
  COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
  _baghchal_complete "${COMP_WORDS[0]}"
  echo "${COMPREPLY[*]}"
}
offered_by_fish() {
  # shellcheck disable=SC2016
  fish --no-config -c 'set fish_complete_path $argv[1]; complete -C $argv[2]' \
    "$share/fish/vendor_completions.d" "$1"
}
offered_by_zsh() {
  zsh -f -s "$share/zsh/site-functions" "$1" <<'END'
zmodload zsh/zpty
zpty shell zsh -f
zpty -w shell "fpath+=($1); autoload compinit; compinit -u -D"
zpty -w shell "print -r -- \$((6 * 7))"
zpty -r shell seen '*42*'
zpty -w shell "$2"$'\t\x01last() { print -r -- $@[-1] >offer; exit }; last '
zpty -r shell >/dev/null
cat offer
END
}
touch game.pgn
expect_offer() {
  [[ $("offered_by_$1" "$2") == "$3" ]] || { echo "$1 does not complete '$2' to $3" >&2 && exit 1; }
}
for shell in bash fish zsh; do
  expect_offer $shell "baghchal tables ver" verify
  expect_offer $shell "baghchal-match suite --conc" --concurrency
  expect_offer $shell "baghchal-xboard tigers --level me" medium
  [[ $shell == bash ]] || expect_offer $shell "baghchal review ga" game.pgn
done
echo "Both packages hold working programs, man pages and completions."
