#include "engine/system/file.h"

#include <gtest/gtest.h>

#include <chrono>
#include <fstream>
#include <thread>

#include "tests/support/files.h"

namespace baghchal {
namespace {

TEST(File, IsReplacedThoughAReaderHasItOpenForAMoment) {
  const ScratchFolder folder;
  const std::filesystem::path path = folder / "games.pgn";
  WriteWhole(path, "old");
  std::thread reader([file = std::ifstream(path)]() mutable {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    file.close();
  });
  EXPECT_EQ(ReplaceFile(path, "new"), absl::OkStatus());
  reader.join();
  EXPECT_EQ(ReadWhole(path), "new");
}

}  // namespace
}  // namespace baghchal
