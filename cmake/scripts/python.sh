# shellcheck shell=bash
# The Python package. Source it after packages.sh and targets.sh, in the project's folder.

# requirements_in PATTERN: prints the requirements in those lists of pyproject.toml, one a line.
requirements_in() { grep -E "^($1) = \[" pyproject.toml | grep -o '"[^"]*"' | tr -d '"'; }

# The requirements for building, running and checking the package. conda-forge has no PettingZoo.
python_requirements() { requirements_in 'requires|dependencies|optional-dependencies\.gym|dev'; }

# make_virtual_environment FOLDER VERSION REQUIREMENT...: on Linux, it takes the system's version.
make_virtual_environment() {
  local python=python3
  if [[ $OSTYPE == darwin* ]] && has brew; then # Apple's own Python is too old.
    python=python$2
    has "$python" || brew install "python@$2" </dev/null || return
  fi
  install_missing python3-dev python3-venv &&
    "$python" -m venv "$1" &&
    "$1/bin/pip" install --quiet "${@:3}"
}

# install_python_tools FOLDER [VERSION]: makes a Python there that meets those requirements, and
# makes it again when they change.
install_python_tools() {
  local version=${2:-3.12} requirement requirements=()
  python_requirements | cmp -s - "$1/requirements.txt" && return
  while read -r requirement; do requirements+=("$requirement"); done < <(python_requirements)
  rm -rf "$1"
  if has micromamba; then
    # There the package "matplotlib" would bring all of Qt with it.
    install_from_conda "$1" "python=$version" pip "${requirements[@]/%matplotlib/matplotlib-base}" || return
  else
    make_virtual_environment "$1" "$version" "${requirements[@]}" >&2 || return
  fi
  python_requirements >"$1/requirements.txt"
}

# Ubuntu 22.04's pip does not have the option that this variable stands for.
quiet_pip() { PIP_ROOT_USER_ACTION=ignore build/python/bin/pip --quiet --disable-pip-version-check "$@"; }

# make_wheel BUILD_FOLDER WHEEL_FOLDER [PIP OPTION...]
make_wheel() {
  install_missing g++ cmake ninja-build libutfcpp-dev
  install_python_tools "$PWD/build/python"
  # An isolated build would have nanobind in a new folder each time, and so compile everything again.
  SKBUILD_BUILD_DIR=$1 CMAKE_BUILD_PARALLEL_LEVEL=$(cores) \
    quiet_pip wheel . --wheel-dir "$2" --no-deps --no-build-isolation "${@:3}"
}

# Leaves one wheel in build/wheel, and installs it in the Python of build/python.
install_package() {
  rm -rf build/wheel
  make_wheel build/python-module build/wheel
  quiet_pip install build/wheel/*.whl --no-deps --force-reinstall
}

# install_windows_python FOLDER VERSION PACKAGE...: FOLDER/python then runs it under Wine.
install_windows_python() {
  install_missing wine wine64
  install_from_conda "$1" --platform win-64 "python=$2" "${@:3}"
  # Before Python 3.13, micromamba puts pure Python packages where they would be on Linux.
  if [[ -d $1/lib ]]; then
    cp -r "$1/lib/python$2/site-packages" "$1/Lib"
    rm -r "${1:?}/lib"
  fi
  cp cmake/scripts/wine_python.sh "$1/python"
}

# Makes the wheels for Windows in build/archives. They share a build, so the engine is compiled once.
# CMake asks the Python for Windows about itself, and runs it to write the stub.
make_windows_wheels() {
  local tag python
  local -x WINEPREFIX=$PWD/build/windows-python/wine WINEDEBUG=-all
  install_toolchain windows-x86_64
  for tag in cp310-cp310 cp311-cp311 cp312-abi3; do
    python=$(cache_folder)/windows-python-3.${tag:3:2}
    install_windows_python "$python" "3.${tag:3:2}" typing_extensions # The stub's generator needs it.
    mkdir -p "$WINEPREFIX"
    rm -f build/windows-python/CMakeCache.txt # It describes the Python before this one.
    make_wheel build/windows-python build/archives \
      --config-settings "wheel.tags=$tag-win_amd64" \
      --config-settings "cmake.toolchain-file=$PWD/cmake/toolchains/windows.cmake" \
      --config-settings cmake.define.BAGHCHAL_PROCESSOR=x86_64 \
      --config-settings cmake.python-hints=false \
      --config-settings "cmake.define.Python_EXECUTABLE=$python/python" \
      --config-settings "cmake.define.Python_INCLUDE_DIR=$python/include" \
      --config-settings "cmake.define.Python_LIBRARY=$python/libs/python${tag:2:3}.lib" \
      --config-settings "cmake.define.Python_SABI_LIBRARY=$python/libs/python3.lib"
  done
}
