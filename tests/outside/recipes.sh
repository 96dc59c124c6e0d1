#!/usr/bin/env bash
# Usage: recipes.sh BUILD_FOLDER
# Runs the commands of two pages of the manual in order. What they print and draw must be what the pages show.
set -euo pipefail
docs=$(readlink -f "$(dirname "$0")/../../docs")
PATH=$(readlink -f "$1"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# run_page NAME: in a folder of that name, which starts without tables.
run_page() {
  mkdir "$scratch/$1" && cd "$scratch/$1"
  export BAGHCHAL_TABLES=$PWD/tables
  ln -s "$docs" docs

  # A command starts with "$ ", and goes on in lines that start with "> ".
  awk '/^```/ { inside = /console/; next } inside' "docs/$1.md" >page
  grep -vE '^[$>] ' page >expected
  sed -nE 's/^[$>] //p' page >commands
  bash -euo pipefail commands >printed 2>errors || {
    echo "A command of $1.md ended with status $?:" && cat printed errors && exit 1
  } >&2
  diff expected printed
  echo "All $(grep -c '^\$ ' page) commands of $1.md work."
}

run_page shell
run_page openings
for picture in docs/openings/*.svg; do cmp "$picture" "$(basename "$picture")"; done
