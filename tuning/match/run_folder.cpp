#include "tuning/match/run_folder.h"

#include <filesystem>

#include "absl/strings/str_format.h"
#include "engine/system/random.h"
#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/bci/options/conventions.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/output.h"
#include "protocol/os/signals.h"

namespace baghchal {
namespace {

absl::StatusOr<std::string> MakeTemporaryFolder() {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::path parent = fs::temp_directory_path(error);
  for (Random random(FreshSeed()); !error;) {
    const fs::path folder = parent / absl::StrFormat("baghchal-match-%06x", random.Below(1 << 24));
    if (!fs::create_directory(folder, error)) continue;
    // Other users share the parent, and the folder will hold the engines' commands and errors.
    fs::permissions(folder, fs::perms::owner_all, error);
    if (!error) return folder.string();
  }
  return msg::no_temporary_folder(error.message());
}

}  // namespace

absl::StatusOr<RunFolder> RunFolder::Choose(const std::optional<std::string>& named) {
  RunFolder folder;
  folder.is_temporary_ = !named;
  ASSIGN_OR_RETURN(folder.path_, named ? *named : MakeTemporaryFolder());
  if (!named) PrintNote(msg::games_in_temporary_folder(folder.CommandToResume()));
  return folder;
}

absl::Status RunFolder::StoppedBy(const absl::Status& cause, std::int64_t games) const {
  return msg::match_stopped(cause, Counted(games, "game"), CommandToResume());
}

void RunFolder::EndBySignal() const {
  PrintToStderr("Interrupted. To resume, run " + CommandToResume());
  EndIfSignalled();
}

std::string RunFolder::CommandToResume() const {
  if (!is_temporary_) return "the same command";
  return "the same command with --out " + Printable(QuoteForShell(path_), kLongestPath);
}

}  // namespace baghchal
