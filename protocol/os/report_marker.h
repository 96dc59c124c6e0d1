// How the folder of a match's report is told from other folders.
#pragma once

#include <filesystem>

namespace baghchal {

inline constexpr const char* kReportMarker = ".baghchal-report";

inline bool IsReportFolder(const std::filesystem::path& folder) {
  std::error_code ignored;
  return exists(folder / kReportMarker, ignored);
}

}  // namespace baghchal
