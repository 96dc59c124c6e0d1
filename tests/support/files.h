// Files that tests read and write.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tuning/suite/positions/suite_file.h"

namespace baghchal {

std::string ReadWhole(const std::filesystem::path& path);
void WriteWhole(const std::filesystem::path& path, const std::string& bytes);
std::vector<std::string> LinesOf(const std::string& text);

// Copies the files of one folder into an existing one, which MinGW's std::filesystem::copy cannot.
void CopyFiles(const std::filesystem::path& from, const std::filesystem::path& to);

// A file of tests/data.
std::string DataFile(const std::string& name);
// Its rows below the header, split at tabs.
std::vector<std::vector<std::string>> ReadRows(const std::string& name);
const std::vector<CriticalPosition>& CriticalPositions();

// An empty folder that is removed afterwards.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path() const { return path_.string(); }
  std::string operator/(const std::string& name) const {
    return (path_ / name).make_preferred().string();
  }

 private:
  std::filesystem::path path_;
};

}  // namespace baghchal
