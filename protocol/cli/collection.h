// The records of many files and folders, read in turn.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "protocol/cli/game_choice.h"
#include "protocol/formats/records/record_reader.h"
#include "protocol/os/output.h"

namespace baghchal {

struct CollectedRecord {
  Origin origin;
  absl::StatusOr<GameRecord> content;
};

// Prints the warnings and errors about its files, but only the first few of each kind. One thread
// may read while another reports.
class Collection {
 public:
  Collection(const std::vector<std::string>& paths, RecordReader::Mode mode, const Rules& rules,
             const GameChoice& choice = {});

  // Waits for the next chosen record. Nothing at the end. A file that cannot be read is reported.
  std::optional<CollectedRecord> Next();
  // From 0 to 1. Nothing for a pipe.
  std::optional<double> ShareRead() const;

  void Warn(const Origin& origin, const absl::Status& warning);
  void Reject(const Origin& origin, const absl::Status& cause);
  // Prints the counts of the messages that were left out, and what the choice did not find.
  ExitStatus Finish();

 private:
  // The messages of one kind about one file.
  struct Repeats {
    int shown = 0;
    std::int64_t last_shown_line = 0;
    std::uint64_t left_out = 0;
    std::int64_t last_line = 0;
  };

  void AddFolder(const std::string& folder);
  void OpenNextFile();
  void Fail(const absl::Status& error);
  void Report(const char* severity, const Origin& origin, const absl::Status& message);

  const RecordReader::Mode mode_;
  const Rules rules_;
  GameChooser chooser_;
  std::vector<std::string> files_;
  bool has_many_files_;
  std::size_t files_opened_ = 0;
  std::optional<RecordReader> reader_;

  std::mutex mutex_;
  // By severity, file and code.
  std::map<std::tuple<std::string, std::string, std::string>, Repeats> repeats_;
  ExitStatus exit_status_ = kExitDone;
};

}  // namespace baghchal
