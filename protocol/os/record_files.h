// Chooses the files of a folder that are read for games and positions. docs/files.md has the rules.
#pragma once

#include <filesystem>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/statusor.h"

namespace baghchal {

using MessageHandler = absl::FunctionRef<void(const absl::Status&)>;

// The files of the folder and its subfolders, in name order. It fails if there are none. `on_note`
// hears how many files of other kinds were skipped, and `on_error` of each unreadable folder.
absl::StatusOr<std::vector<std::filesystem::path>> FindRecordFiles(
    const std::filesystem::path& folder, MessageHandler on_note, MessageHandler on_error);

}  // namespace baghchal
