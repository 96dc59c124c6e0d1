#include "protocol/os/record_files.h"

#include <algorithm>
#include <functional>
#include <string>

#include "absl/strings/ascii.h"
#include "messages/engine.h"
#include "messages/input.h"
#include "messages/os.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/report_marker.h"

namespace baghchal {
namespace {

namespace fs = std::filesystem;

// Whether the runner keeps the file beside a match's games.pgn, which has all of its games.
bool IsMatchBookkeeping(const fs::path& file) {
  const std::string name = file.filename().string();
  std::error_code ignored;
  return (IsOneOf(name, {"match.json", "match.openings", "results.jsonl"}) ||
          (name.starts_with("games.pgn.") && name.ends_with(".bak"))) &&
         fs::exists(file.parent_path() / "games.pgn", ignored);
}

bool MayHoldRecords(const fs::path& file) {
  return IsOneOf(absl::AsciiStrToLower(file.extension().string()),
                 {".pgn", ".txt", ".fen", ".obx", ".pypi", ".csv", ".tsv", ".json", ".jsonl"});
}

// Links to folders are not followed, since they could form a cycle. Empty files are skipped, since
// the shell may have just created one for our own output.
void FindFiles(const fs::path& folder, MessageHandler on_error, std::vector<fs::path>& found) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    // Word and Excel keep a file named ~$... beside each one that is open.
    const std::string name = entry->path().filename().string();
    if (name.starts_with('.') || name.starts_with("~$")) continue;
    std::error_code ignored;
    if (is_directory(entry->symlink_status(ignored)) && !IsReportFolder(entry->path()))
      FindFiles(entry->path(), on_error, found);
    if (entry->is_regular_file(ignored) && entry->file_size(ignored) > 0)
      found.push_back(entry->path());
  }
  if (error) on_error(msg::cannot_read(folder.string(), msg::system_error(error.message())));
}

}  // namespace

absl::StatusOr<std::vector<fs::path>> FindRecordFiles(const fs::path& folder,
                                                      MessageHandler on_note,
                                                      MessageHandler on_error) {
  const std::string name = Printable(folder.string(), kLongestPath);
  std::vector<fs::path> found;
  FindFiles(folder, on_error, found);
  std::erase_if(found, IsMatchBookkeeping);
  if (const std::size_t skipped = std::erase_if(found, std::not_fn(MayHoldRecords)))
    on_note(msg::files_passed_over(name, Counted(skipped, "file")));
  if (found.empty()) return msg::no_files_in_folder(name);
  std::ranges::sort(found);
  return found;
}

}  // namespace baghchal
