#include <gmock/gmock.h>

#include "protocol/bci/options/settings.h"
#include "tests/support/files.h"
#include "tests/support/system.h"

int main(int argc, char** argv) {
  // No program under test may find the tables of whoever runs the tests.
  const baghchal::ScopedVariable no_tables("BAGHCHAL_TABLES", "none");
  // A match with no --out leaves its games in the temporary folder.
  const baghchal::ScratchFolder leftovers;
  const baghchal::ScopedVariable temporary(baghchal::kIsWindows ? "TMP" : "TMPDIR",
                                           leftovers.path());
  baghchal::UseInstructionSet(baghchal::Environment("BAGHCHAL_CPU"));
  testing::GTEST_FLAG(filter) = "-Slow*";  // .ci/full asks for those.
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
