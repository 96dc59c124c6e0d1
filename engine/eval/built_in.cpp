#include "engine/eval/built_in.h"

#include "engine/eval/network_file.h"

namespace baghchal {
namespace {

constexpr std::size_t kWeightsFileSize = kWeightsHeaderSize + sizeof(Network);

#ifdef __wasm__
alignas(Network) char both_files[kWeightsFileSize + sizeof(PressureNetwork)];
bool has_weights = false;
constexpr const char* kWeightsFile = both_files;
constexpr const char* kPressureFile = both_files + kWeightsFileSize;
#else
// The system loads these pages only when a search first reads them.
alignas(Network) const char kWeightsFile[] =
#include "weights.bin.inc"
    ;
alignas(PressureNetwork) const char kPressureFile[] =
#include "pressure.bin.inc"
    ;
static_assert(sizeof kWeightsFile == kWeightsFileSize + 1,
              "weights.bin is used in place, so it must be a whole file of the newest version.");
static_assert(sizeof kPressureFile == sizeof(PressureNetwork) + 1);
#endif

}  // namespace

#ifdef __wasm__
bool HasBuiltInWeights() { return has_weights; }

void LoadBuiltInWeights(absl::FunctionRef<bool(std::span<char>)> fill) {
  has_weights = fill(both_files);
}
#else
bool HasBuiltInWeights() { return true; }
#endif

const Network& BuiltInNetwork() {
  return *reinterpret_cast<const Network*>(kWeightsFile + kWeightsHeaderSize);
}

const PressureNetwork& BuiltInPressure() {
  return *reinterpret_cast<const PressureNetwork*>(kPressureFile);
}

}  // namespace baghchal
