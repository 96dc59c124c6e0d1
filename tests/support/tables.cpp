#include "tests/support/tables.h"

#include <cstdlib>
#include <stdexcept>

#include "engine/system/resources.h"

namespace baghchal {

const std::string& TestTables() {
  static const ScratchFolder kScratch;
  static const std::string kFolder = [] {
    const char* kept = std::getenv("BAGHCHAL_TEST_TABLES");
    std::string folder = kept != nullptr ? kept : kScratch.path();
    const absl::Status status =
        Solve({.folder = folder, .last_hand = kLastTestedHand, .threads = CoreCount()});
    if (!status.ok()) throw std::runtime_error(status.ToString());
    return folder;
  }();
  return kFolder;
}

}  // namespace baghchal
