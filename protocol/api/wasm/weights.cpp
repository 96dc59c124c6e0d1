#include "protocol/api/wasm/weights.h"

#include <zstd.h>

#include <vector>

#include "engine/eval/built_in.h"
#include "messages/engine.h"

namespace baghchal {

absl::Status UnpackWeights(const Message& packed) {
  const std::vector bytes = emscripten::convertJSArrayToNumberVector<std::uint8_t>(packed);
  LoadBuiltInWeights([&](std::span<char> files) {
    return ZSTD_decompress(files.data(), files.size(), bytes.data(), bytes.size()) == files.size();
  });
  return HasBuiltInWeights() ? absl::OkStatus() : msg::not_weights("the built-in weights");
}

}  // namespace baghchal
