#include <gmock/gmock.h>

#include <cstdlib>

int main(int argc, char** argv) {
  // No program under test may find the tables of whoever runs the tests.
  setenv("BAGHCHAL_TABLES", "none", 1);
  testing::InitGoogleMock(&argc, argv);
  return RUN_ALL_TESTS();
}
