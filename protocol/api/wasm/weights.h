// The module is compiled without its weights, and JavaScript hands them over.
#pragma once

#include "protocol/api/wasm/host.h"

namespace baghchal {

// `packed` is a Uint8Array with the contents of module.weights, which CMakeLists.txt describes.
absl::Status UnpackWeights(const Message& packed);

}  // namespace baghchal
