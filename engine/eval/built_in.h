// The weights that come with the engine: engine/eval/weights.bin and pressure.bin.
//
// A native program has them embedded. The WebAssembly module starts without them, so that a page
// can play before they have been downloaded.
#pragma once

#include <span>

#include "absl/functional/function_ref.h"
#include "engine/eval/pressure.h"

namespace baghchal {

bool HasBuiltInWeights();
// Without the weights, these two hold nothing of use.
const Network& BuiltInNetwork();
Networks BuiltInNetworks();

#ifdef __wasm__
// `fill` writes the two files, one after the other, and returns whether it has.
void LoadBuiltInWeights(absl::FunctionRef<bool(std::span<char>)> fill);
#endif

}  // namespace baghchal
