#include "tests/support/files.h"

#include <fstream>
#include <random>
#include <sstream>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "tests/support/folders.h"

namespace baghchal {

std::string ReadWhole(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
}

void WriteWhole(const std::filesystem::path& path, const std::string& bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
}

std::vector<std::string> LinesOf(const std::string& text) {
  return absl::StrSplit(text, '\n', absl::SkipEmpty());
}

void CopyFiles(const std::filesystem::path& from, const std::filesystem::path& to) {
  for (const auto& file : std::filesystem::directory_iterator(from)) {
    // On Windows, that is the lock of another test that is using the folder.
    if (file.path().filename() != ".lock") copy_file(file.path(), to / file.path().filename());
  }
}

std::string DataFile(const std::string& name) { return SourceFile("tests/data/") + name; }

std::vector<std::vector<std::string>> ReadRows(const std::string& name) {
  std::vector<std::vector<std::string>> rows;
  for (const std::string& line : LinesOf(ReadWhole(DataFile(name)))) {
    rows.push_back(absl::StrSplit(line, '\t'));
  }
  rows.erase(rows.begin());
  return rows;
}

const std::vector<CriticalPosition>& CriticalPositions() {
  static const auto kPositions = ReadSuite(DataFile("critical.tsv")).value();
  return kPositions;
}

ScratchFolder::ScratchFolder() {
  do {
    path_ = std::filesystem::temp_directory_path() /
            absl::StrCat("baghchal-test-", std::random_device()());
  } while (!create_directory(path_));
}

ScratchFolder::~ScratchFolder() { std::filesystem::remove_all(path_); }

}  // namespace baghchal
