# shellcheck shell=bash
# The Python package. Source it after packages.sh, in the project's folder.

python_tools=(nanobind scikit-build-core numpy tqdm 'gymnasium>=1' pytest mypy ruff types-tqdm)

# install_python_tools FOLDER [VERSION]: a Python there, with all that builds and checks the package.
install_python_tools() {
  [[ -d $1 ]] && return
  if has micromamba; then
    install_from_conda "$1" "python=${2:-3.12}" pip "${python_tools[@]}"
    return
  fi
  install_missing python3-dev python3-venv
  { python3 -m venv "$1" && "$1/bin/pip" install --quiet "${python_tools[@]}"; } >&2 ||
    { rm -rf "$1" && return 1; }
}

# Leaves one wheel in build/wheel, and installs it in the Python of build/python.
install_package() {
  local pip=(build/python/bin/pip --quiet --disable-pip-version-check)
  install_missing g++ cmake make dpkg-dev libutfcpp-dev
  install_python_tools "$PWD/build/python"
  rm -rf build/wheel
  CMAKE_BUILD_PARALLEL_LEVEL=$(cores) "${pip[@]}" wheel . --wheel-dir build/wheel --no-deps \
    --no-build-isolation --config-settings build-dir=build/python-module
  "${pip[@]}" install build/wheel/*.whl --no-deps --force-reinstall --root-user-action ignore
}
