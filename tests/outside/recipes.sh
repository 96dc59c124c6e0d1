#!/usr/bin/env bash
# Usage: recipes.sh BUILD_FOLDER
# Runs every recipe of docs/shell.md in order, and compares what it prints with the page.
set -euo pipefail
docs=$(readlink -f "$(dirname "$0")/../../docs")
PATH=$(readlink -f "$1"):$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export BAGHCHAL_TABLES=$scratch/tables
ln -s "$docs" docs

# A command starts with "$ ", and goes on in lines that start with "> ".
awk '/^```/ { inside = /console/; next } inside' docs/shell.md >page
grep -vE '^[$>] ' page >expected
sed -nE 's/^[$>] //p' page >commands
bash -euo pipefail commands >printed 2>errors || {
  echo "A recipe ended with status $?:" && cat printed errors && exit 1
} >&2
diff expected printed
echo "All $(grep -c '^\$ ' page) commands of the recipes work."
