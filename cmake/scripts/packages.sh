# shellcheck shell=bash
# Sourced by build.sh and the CI scripts. These functions say nothing on standard output and leave
# standard input alone, since both may be a user's pipe. They keep to the bash 3.2 of macOS.

# shellcheck disable=SC2034
{
  build_tools=(g++ cmake ninja-build pkg-config)
  library_packages=(libabsl-dev libcli11-dev nlohmann-json3-dev libzstd-dev libxxhash-dev
    libutfcpp-dev libcsv-dev)
  packaging_packages=(dpkg-dev file)
  test_packages=(libgtest-dev libgmock-dev libbenchmark-dev)
}

has() { command -v "$1" >/dev/null; }

# Where downloaded tools and sources go. Several checkouts can share them through BAGHCHAL_CACHE.
cache_folder() { echo "${BAGHCHAL_CACHE:-$PWD/build}"; }

cores() { nproc 2>/dev/null || getconf _NPROCESSORS_ONLN; }

install_with_apt() {
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
  if ((EUID != 0)); then
    if ! has sudo; then
      echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing ${missing[*]}" >&2
  { "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "${missing[@]}"; } \
    </dev/null >&2
}

# Homebrew itself needs Apple's compiler and make, so those are there.
install_with_homebrew() {
  local package formula installed missing=()
  installed=$(brew list --formula -1)
  for package in "$@"; do
    case $package in
      cmake) formula=cmake ;;
      ninja-build) formula=ninja ;;
      pkg-config) formula=pkgconf ;;
      libabsl-dev) formula=abseil ;;
      libcli11-dev) formula=cli11 ;;
      nlohmann-json3-dev) formula=nlohmann-json ;;
      libzstd-dev) formula=zstd ;;
      libxxhash-dev) formula=xxhash ;;
      libutfcpp-dev) formula=utf8cpp ;;
      libcsv-dev) formula=libcsv ;;
      libgtest-dev) formula=googletest ;;
      npm) formula=node ;;
      *) continue ;;
    esac
    grep -qx "$formula" <<<"$installed" || missing+=("$formula")
  done
  ((${#missing[@]} == 0)) || brew install "${missing[@]}" </dev/null >&2
}

# CMake looks for the libraries, and fetches or names those that are missing.
require_build_tools() {
  local missing=()
  [[ -n ${CXX:-} ]] || has c++ || missing+=("a C++20 compiler (GCC 11 or Clang 14, or later)")
  has cmake || missing+=("CMake 3.22 or later")
  has make || has ninja || missing+=(make)
  ((${#missing[@]} > 0)) || return 0
  echo "This system has neither apt nor Homebrew. Install these, and try again:" >&2
  printf '  %s\n' "${missing[@]}" >&2
  return 1
}

# Installs those of the packages, named as in Debian, that are missing.
install_missing() {
  if has apt-get && has dpkg-query; then
    install_with_apt "$@"
  elif [[ $OSTYPE == darwin* ]] && has brew; then
    install_with_homebrew "$@"
  else
    require_build_tools
  fi
  # Ninja starts each compilation without waiting for the libraries below it. A folder that is
  # configured already keeps the generator that it has.
  if has ninja; then export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}; fi
}

# install_from_conda PREFIX PACKAGE...: installs them in a folder of their own, once.
install_from_conda() {
  [[ -d $1 ]] && return
  if ! has micromamba; then
    echo "Missing: ${*:2}. Put that on the PATH, or install micromamba, which fetches it." >&2
    return 1
  fi
  micromamba create --yes --prefix "$1" --override-channels --channel conda-forge "${@:2}" \
    </dev/null >&2 || { rm -rf "$1" && return 1; }
}

install_npm() { has npm || install_missing nodejs npm; }

# The tools that make the site, and check it and the page. Run it in the project's folder.
install_page_tools() {
  install_npm
  [[ clients/web/node_modules/.package-lock.json -nt clients/web/package-lock.json ]] ||
    npm --prefix clients/web ci --no-audit --no-fund </dev/null >&2
}
