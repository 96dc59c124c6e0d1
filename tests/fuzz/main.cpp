// libFuzzer's way in. $BAGHCHAL_FUZZ_TARGET names the target.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "tests/fuzz/targets.h"

namespace {

baghchal::FuzzTarget ChosenTarget() {
  const char* wanted = std::getenv("BAGHCHAL_FUZZ_TARGET");
  for (const baghchal::FuzzTarget& target : baghchal::kFuzzTargets) {
    if (wanted != nullptr && std::string_view(wanted) == target.name) return target;
  }
  std::fputs("Set BAGHCHAL_FUZZ_TARGET to the name of a folder in tests/fuzz/seeds.\n", stderr);
  std::_Exit(2);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const baghchal::FuzzTarget kTarget = ChosenTarget();
  kTarget.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
