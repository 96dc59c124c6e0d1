# shellcheck shell=bash
# Self-contained builds for a target, which is SYSTEM-PROCESSOR. Source it after packages.sh, in the
# project's folder.

# Prints the targets that have an archive.
targets_of() {
  case $1 in
    linux) echo linux-x86_64 linux-aarch64 ;;
    windows) echo windows-x86_64 ;;
    macos) echo macos-aarch64 macos-x86_64 ;;
    *) echo "The system must be linux, windows or macos, not '$1'." >&2 && return 2 ;;
  esac
}

# need PROGRAM PACKAGE
need() {
  has "$1" || install_missing "$2"
  has "$1" || { echo "Missing: $1, which Debian has in the package $2." >&2 && return 1; }
}

install_toolchain() {
  local processor=${1#*-}
  install_missing g++ cmake ninja-build libutfcpp-dev
  case $1 in
    linux-*)
      need "$processor-linux-gnu-g++" "g++-${processor/_/-}-linux-gnu"
      # The programs write their own man pages.
      [[ $processor == "$(uname -m)" ]] || need "qemu-$processor" qemu-user
      ;;
    windows-*) need x86_64-w64-mingw32-g++-posix g++-mingw-w64-x86-64-posix ;;
    macos-*)
      has zig || install_from_conda "$(cache_folder)/zig-0.15.2" zig=0.15.2
      PATH+=:$(cache_folder)/zig-0.15.2/bin
      ;;
  esac
}

# build_target TARGET ON|OFF: builds in build/TARGET, with the tests or without.
build_target() {
  install_toolchain "$1"
  cmake -S . -B "build/$1" --log-level=NOTICE --toolchain "$PWD/cmake/toolchains/${1%-*}.cmake" \
    -DBAGHCHAL_PROCESSOR="${1#*-}" -DBAGHCHAL_SELF_CONTAINED=ON -DBAGHCHAL_TESTS="$2" \
    ${BAGHCHAL_WERROR:+-DBAGHCHAL_WERROR=ON}
  # Naming a program makes the build fail if that program was left out.
  cmake --build "build/$1" --parallel "$(cores)" --target all baghchal-match baghchal-web
}

# Makes the archive of a target that is built, in build/archives.
archive_target() {
  cpack --config "build/$1/CPackConfig.cmake" -B build/archives
  rm -r build/archives/_CPack_Packages
}
