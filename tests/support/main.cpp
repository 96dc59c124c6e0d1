#include <gmock/gmock.h>

#include "engine/system/cpu.h"
#include "engine/system/environment.h"
#include "tests/support/files.h"
#include "tests/support/system.h"

int main(int argc, char** argv) {
  // No program under test may find the tables of whoever runs the tests.
  const baghchal::ScopedVariable no_tables("BAGHCHAL_TABLES", "none");
  // A match with no --out leaves its games in the temporary folder. This one is static so that it
  // outlives the statics that keep files open in it, since Windows cannot remove an open file.
  static const baghchal::ScratchFolder kLeftovers;
  const baghchal::ScopedVariable temporary(baghchal::kIsWindows ? "TMP" : "TMPDIR",
                                           kLeftovers.path());
  baghchal::UseInstructionSet(baghchal::Environment("BAGHCHAL_CPU"));
  testing::GTEST_FLAG(filter) = "-Slow*";  // .ci/full asks for those.
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
