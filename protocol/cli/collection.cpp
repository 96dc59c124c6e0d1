#include "protocol/cli/collection.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "messages/engine.h"
#include "messages/input.h"
#include "messages/shell.h"
#include "protocol/os/input.h"
#include "protocol/os/report_marker.h"

namespace baghchal {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxRepeats = 10;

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

}  // namespace

Collection::Collection(const std::vector<std::string>& paths, RecordReader::Mode mode,
                       const Rules& rules, const GameChoice& choice)
    : mode_(mode), rules_(rules), chooser_(choice), has_many_files_(paths.size() > 1) {
  for (const std::string& path : paths) {
    if (std::error_code ignored; path != "-" && fs::is_directory(path, ignored)) {
      AddFolder(path);
    } else {
      files_.push_back(path);
    }
  }
}

void Collection::AddFolder(const std::string& folder) {
  has_many_files_ = true;
  const std::string name = Printable(folder, kLongestPath);
  std::vector<fs::path> found;
  FindFiles(folder, found);
  std::erase_if(found, IsMatchBookkeeping);
  if (const std::size_t skipped = std::erase_if(found, std::not_fn(MayHoldRecords)))
    PrintNote(msg::files_passed_over(name, Counted(skipped, "file")));
  if (found.empty()) Fail(msg::no_files_in_folder(name));
  std::ranges::sort(found);
  for (const fs::path& file : found) files_.push_back(file.string());
}

// Links to folders are not followed, since they could form a cycle. Empty files are skipped, since
// the shell may have just created one for our own output.
void Collection::FindFiles(const fs::path& folder, std::vector<fs::path>& found) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    // Word and Excel keep a file named ~$... beside each one that is open.
    const std::string name = entry->path().filename().string();
    if (name.starts_with('.') || name.starts_with("~$")) continue;
    std::error_code ignored;
    if (is_directory(entry->symlink_status(ignored)) && !IsReportFolder(entry->path()))
      FindFiles(entry->path(), found);
    if (entry->is_regular_file(ignored) && entry->file_size(ignored) > 0)
      found.push_back(entry->path());
  }
  if (error) Fail(msg::cannot_read(folder.string(), msg::system_error(error.message())));
}

std::optional<CollectedRecord> Collection::Next() {
  while (true) {
    if (std::optional<Record> record = reader_ ? reader_->Next() : std::nullopt) {
      if (!chooser_.Chooses(record->content)) continue;
      return {
          {{reader_->file().name(), record->line, has_many_files_}, std::move(record->content)}};
    }
    if (reader_ && !reader_->file().status().ok()) Fail(reader_->file().status());
    reader_.reset();
    if (files_opened_ == files_.size()) return std::nullopt;
    OpenNextFile();
  }
}

void Collection::OpenNextFile() {
  absl::StatusOr<TextFile> file = OpenTextFile(files_[files_opened_++]);
  if (!file.ok()) return Fail(file.status());
  const auto warn = [this, name = file->name()](std::int64_t line, const absl::Status& note) {
    Warn({name, line}, note);
  };
  chooser_.StartFile();
  reader_.emplace(*std::move(file), mode_, rules_, warn);
}

std::optional<double> Collection::ShareRead() const {
  const std::optional<double> share = reader_ ? reader_->file().ShareRead() : std::nullopt;
  if (!share) return std::nullopt;
  return (static_cast<double>(files_opened_ - 1) + *share) / static_cast<double>(files_.size());
}

void Collection::Warn(const Origin& origin, const absl::Status& warning) {
  const std::lock_guard lock(mutex_);
  Report("warning: ", origin, warning);
}

void Collection::Reject(const Origin& origin, const absl::Status& cause) {
  const std::lock_guard lock(mutex_);
  exit_status_ = kExitRefused;
  Report("error: ", origin, cause);
}

void Collection::Fail(const absl::Status& error) {
  const std::lock_guard lock(mutex_);
  exit_status_ = PrintError(error);
}

void Collection::Report(const char* severity, const Origin& origin, const absl::Status& message) {
  // A file in a notation or an encoding that we do not know needs only one message.
  const bool is_foreign =
      msg::unknown_notation.IsCauseOf(message) || msg::not_utf8.IsCauseOf(message);
  const int max_shown = is_foreign ? 1 : kMaxRepeats;
  Repeats& repeats = repeats_[{severity, origin.file, CodeOf(message)}];
  repeats.last_line = origin.line;
  if (repeats.shown == max_shown) {
    ++repeats.left_out;
    return;
  }
  ++repeats.shown;
  repeats.last_shown_line = origin.line;
  PrintToStderr(severity + MessageOf(msg::at_line(origin.file, origin.line, message)));
}

ExitStatus Collection::Finish() {
  for (const auto& [key, repeats] : repeats_) {
    if (repeats.left_out == 0) continue;
    const auto& [severity, file, code] = key;
    PrintToStderr(severity +
                  MessageOf(msg::more_like_that(file, WithCommas(repeats.left_out),
                                                repeats.last_shown_line, repeats.last_line)));
  }
  if (OutputError()) return exit_status_;  // The input has not been read to its end.
  if (const absl::Status missing = chooser_.Finish(); !missing.ok()) {
    Fail(missing);
  } else if (chooser_.HasPassedOverAll()) {
    PrintNote(msg::no_game_chosen());
  }
  return exit_status_;
}

}  // namespace baghchal
