#include "engine/eval/built_in.h"

#include "engine/eval/network_file.h"

#ifndef __wasm__
#include "built_in_files.h"

#ifdef __APPLE__
#define BAGHCHAL_READ_ONLY_DATA "__TEXT,__const"
#elif defined(_WIN32)
#define BAGHCHAL_READ_ONLY_DATA ".rdata,\"dr\""
#else
#define BAGHCHAL_READ_ONLY_DATA ".rodata"
#endif

// The assembler copies the files in, since a compiler would take far longer to read them as
// literals. The system loads their pages only when a search first reads them.
asm(".section " BAGHCHAL_READ_ONLY_DATA R"(
    .balign 64
baghchal_built_in_files:
    .incbin "weights.bin"
    .incbin "pressure.bin"
    .text
)");
[[gnu::visibility("hidden")]] extern const char kBothFiles[] asm("baghchal_built_in_files");
#endif

namespace baghchal {
namespace {

constexpr std::size_t kWeightsFileSize = kWeightsHeaderSize + sizeof(Network);

#ifdef __wasm__
alignas(Network) char both_files[kWeightsFileSize + sizeof(PressureNetwork)];
bool has_weights = false;
constexpr const char* kBothFiles = both_files;
#else
static_assert(BAGHCHAL_WEIGHTS_SIZE == kWeightsFileSize,
              "weights.bin is used in place, so it must be a whole file of the newest version.");
static_assert(BAGHCHAL_PRESSURE_SIZE == sizeof(PressureNetwork));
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
  return *reinterpret_cast<const Network*>(kBothFiles + kWeightsHeaderSize);
}

Networks BuiltInNetworks() {
  return {BuiltInNetwork(),
          *reinterpret_cast<const PressureNetwork*>(kBothFiles + kWeightsFileSize)};
}

}  // namespace baghchal
