#include "protocol/cli/collection.h"

#include <filesystem>

#include "messages/input.h"
#include "messages/shell.h"
#include "protocol/os/input.h"
#include "protocol/os/record_files.h"

namespace baghchal {
namespace {

namespace fs = std::filesystem;

constexpr int kMaxRepeats = 10;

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
  const absl::StatusOr<std::vector<fs::path>> found =
      FindRecordFiles(folder, PrintNote, [this](const absl::Status& error) { Fail(error); });
  if (!found.ok()) return Fail(found.status());
  for (const fs::path& file : *found) files_.push_back(file.string());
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
