# shellcheck shell=bash
# The Python package. Source it after packages.sh, in the project's folder.

# Prints pyproject.toml's requirements for building, running and checking the package, one a line.
python_requirements() {
  grep -E '^(requires|dependencies|optional-dependencies\.gym|dev) = \[' pyproject.toml |
    grep -o '"[^"]*"' | tr -d '"'
}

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
    install_from_conda "$1" "python=$version" pip "${requirements[@]}" || return
  else
    make_virtual_environment "$1" "$version" "${requirements[@]}" >&2 || return
  fi
  python_requirements >"$1/requirements.txt"
}

# Leaves one wheel in build/wheel, and installs it in the Python of build/python.
install_package() {
  # The variables stand for options that Ubuntu 22.04's pip does not have.
  local pip=(env SKBUILD_BUILD_DIR=build/python-module PIP_ROOT_USER_ACTION=ignore
    build/python/bin/pip --quiet --disable-pip-version-check)
  install_missing g++ cmake ninja-build libutfcpp-dev
  install_python_tools "$PWD/build/python"
  rm -rf build/wheel
  # An isolated build would have nanobind in a new folder each time, and so compile everything again.
  CMAKE_BUILD_PARALLEL_LEVEL=$(cores) "${pip[@]}" wheel . --wheel-dir build/wheel --no-deps \
    --no-build-isolation
  "${pip[@]}" install build/wheel/*.whl --no-deps --force-reinstall
}
