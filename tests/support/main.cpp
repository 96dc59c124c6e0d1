#include <gmock/gmock.h>

#include <cstdlib>

#include "protocol/options/settings.h"

int main(int argc, char** argv) {
  // No program under test may find the tables of whoever runs the tests.
  setenv("BAGHCHAL_TABLES", "none", 1);
  baghchal::UseInstructionSet(baghchal::Environment("BAGHCHAL_CPU"));
  GTEST_FLAG_SET(filter, "-Slow*");  // .ci/full asks for those.
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
