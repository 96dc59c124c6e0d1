// Reads standard input and users' files. The path "-" is standard input.
#pragma once

#include <optional>
#include <string>

#include "protocol/formats/records/record_reader.h"

namespace baghchal {

absl::StatusOr<TextFile> OpenTextFile(const std::string& path);
// The reader's notes go to standard error.
RecordReader RecordsIn(TextFile file, RecordReader::Mode mode, const Rules& rules);
// Fails unless the file has exactly one game.
absl::StatusOr<GameRecord> ReadOneGame(const std::string& path, const Rules& rules);

// The lines of standard input, each returned as soon as it has arrived.
class LineReader {
 public:
  // Waits for the next line. Nothing at the end of input.
  std::optional<InputLine> Next();

 private:
  std::string buffer_;
  std::string_view unread_;
  LineSplitter splitter_;
};

}  // namespace baghchal
