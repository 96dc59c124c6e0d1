# shellcheck shell=bash
# Sourced by build.sh and the CI scripts.

# Installs those of the named Debian packages that are missing. It says nothing on standard output
# and leaves standard input alone, since both may be a user's pipe.
install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so nothing is installed. Needed, by their Debian names: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q)
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    apt=(sudo "${apt[@]}")
  fi
  echo "Installing ${missing[*]}" >&2
  { "${apt[@]}" update && "${apt[@]}" install -y --no-install-recommends "${missing[@]}"; } \
    </dev/null >&2
}

# The tools that check the web page. Run it in the project's folder.
install_page_tools() {
  command -v npm >/dev/null || install_missing nodejs npm
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}

# shellcheck disable=SC2034
{
  engine_packages=(g++ cmake make pkg-config libabsl-dev libcli11-dev nlohmann-json3-dev
    libzstd-dev libxxhash-dev)
  web_packages=(libcpp-httplib-dev)
  packaging_packages=(dpkg-dev file)
  test_packages=(libgtest-dev libgmock-dev libbenchmark-dev)
  lint_packages=(git clang-format clang-tidy shellcheck mypy jq)
}
