# shellcheck shell=bash
# The engine as WebAssembly, and the site. Source it after packages.sh, in the project's folder.

# Puts emcc on the PATH, unless it is there.
install_emscripten() {
  has emcc && return
  local prefix tool
  prefix=$(cache_folder)/emscripten-4.0.9
  install_from_conda "$prefix" emscripten=4.0.9
  # The Binaryen that conda-forge packs with it is too old to optimise what it compiles.
  if [[ ! -d $prefix/binaryen/bin ]]; then
    npm install --prefix "$prefix/binaryen" --no-audit --no-fund binaryen@123.0.0 >&2
    mkdir "$prefix/binaryen/bin"
    ln -s "$prefix/bin/wasm-emscripten-finalize" "$prefix/binaryen/bin"
    for tool in wasm-opt wasm-metadce; do ln -s "../node_modules/.bin/$tool" "$prefix/binaryen/bin"; done
  fi
  export PATH=$prefix/bin:$PATH EM_BINARYEN_ROOT=$prefix/binaryen
}

# Makes build/wasm32/module.js and module.wasm. The subshell keeps Emscripten's Clang off the PATH.
compile_wasm() (
  install_missing cmake ninja-build libutfcpp-dev
  install_emscripten
  emcmake cmake -S . -B build/wasm32 --log-level=NOTICE -DBAGHCHAL_SELF_CONTAINED=ON \
    -DBAGHCHAL_TESTS=OFF ${BAGHCHAL_WERROR:+-DBAGHCHAL_WERROR=ON}
  cmake --build build/wasm32 --parallel "$(cores)" --target module
)
