#include <gmock/gmock.h>

#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/folders.h"

namespace baghchal {
namespace {

// The seeds include each input that has ever broken a target.
TEST(FuzzSeeds, BreakNoPromise) {
  for (const FuzzTarget& target : kFuzzTargets) {
    const std::string folder = SourceFile("tests/fuzz/seeds/") + target.name;
    for (const auto& seed : std::filesystem::directory_iterator(folder))
      EXPECT_NO_THROW(target.run(ReadWhole(seed))) << seed;
  }
}

}  // namespace
}  // namespace baghchal
