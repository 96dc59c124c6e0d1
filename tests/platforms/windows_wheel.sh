#!/usr/bin/env bash
# Usage: windows_wheel.sh PYTHON_VERSION WHEEL_FOLDER PROGRAM_FOLDER [PYTEST ARGUMENT...]
# Installs a wheel in a new Python for Windows, and tests it under Wine. Run it in the project's
# folder, after ./build.sh windows-wheels. PROGRAM_FOLDER has baghchal.exe and baghchal-match.exe.
set -euo pipefail
source cmake/scripts/packages.sh
source cmake/scripts/python.sh
source tests/platforms/support.sh
version=$1 wheels=$2 programs=$(readlink -f "$3") pytest_arguments=("${@:4}")
scratch=$(mktemp -d)
trap 'wineserver --kill || true; rm -rf "$scratch"' EXIT
# Wine names the home folder after the user, so every temporary path has Devanagari in it.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8 USER=सीता
# Under Wine, Python fails to start if one of its standard streams is a file that Linux opened.
exec </dev/null > >(cat) 2>&1
python=$scratch/python/python
site=$scratch/python/Lib/site-packages

is_installed_by_pip() {
  local package requirements
  mapfile -t requirements < <(requirements_in dependencies)
  install_windows_python "$scratch/python" "$version" pip pytest "${requirements[@]}"
  wine winecfg -v win10
  "$python" -m pip install --quiet --no-index --find-links "$wheels" baghchal-engine
  # The optional packages that were installed for Linux serve here too, if they are pure Python.
  mkdir "$site/borrowed"
  echo borrowed >"$site/borrowed.pth"
  for package in "$PWD"/build/python/lib/python3*[0-9][0-9]/site-packages/*; do
    [[ -n $(find "$package" -name '*.so' -print -quit) ]] || ln -s "$package" "$site/borrowed"
  done
  # Wine 8 lacks this call. Without it, shutil copies files as it did before Python 3.12.
  echo 'import _winapi; vars(_winapi).pop("CopyFile2", None)' >"$site/wine.pth"
}

has_its_types_and_notices() {
  local file
  for file in _native.pyi notices/{abseil,gcc,GPL-3,libcsv,mingw-w64,nanobind}.txt \
    notices/{nlohmann_json,reproc,robin_map,utfcpp,xxhash,zstd}.txt; do
    [[ -s $site/baghchal_engine/$file ]] || fail "The wheel lacks $file."
  done
}

needs_only_the_dlls_of_windows_and_python() { needs_only_system_dlls "$site"/baghchal_engine/*.pyd; }

is_named_when_pip_is_asked_to_build() {
  if "$python" -m pip install --no-index --no-build-isolation . 2>&1 | cat >"$scratch/said"; then
    fail "pip did not stop."
  fi
  grep -F cp312-abi3-win_amd64.whl "$scratch/said"
}

# Wine turns SIGINT into Ctrl-C. A shell with job control lets its background jobs hear that.
answers_ctrl_c() {
  set -m
  "$python" -uc 'from baghchal_engine import Board, Engine
engine = Engine(threads=2)
try:
    print("thinking")
    engine.play(Board(), time=3600)
except KeyboardInterrupt:
    print("interrupted", engine.play(Board(), depth=1) in Board().legal_moves)' \
    > >(cat >"$scratch/said") &
  set +m
  eventually grep thinking "$scratch/said"
  sleep 1 # Time for the search to begin.
  kill -s INT $!
  eventually grep 'interrupted True' "$scratch/said"
  wait $!
}

passes_the_tests() {
  BAGHCHAL_BUILD=$(winepath --windows "$programs") "$python" -m pytest --quiet "${pytest_arguments[@]}"
}

for check in is_installed_by_pip has_its_types_and_notices needs_only_the_dlls_of_windows_and_python \
  is_named_when_pip_is_asked_to_build answers_ctrl_c passes_the_tests; do
  echo "The wheel for Python $version ${check//_/ }"
  "$check"
done
