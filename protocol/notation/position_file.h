// A file with one position on each line, in any form that ParseGame reads. Blank lines and whatever
// follows a # are passed over.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"
#include "protocol/io/line_reader.h"

namespace baghchal {

class PositionFile {
 public:
  struct Entry {
    std::int64_t line;
    absl::StatusOr<Game> game;
  };

  // "-" is standard input.
  static absl::StatusOr<std::unique_ptr<PositionFile>> Open(const std::string& path,
                                                            const Rules& rules);
  ~PositionFile();

  // Waits for the next entry. Nothing at the end.
  std::optional<Entry> Next();
  // Why the file ended, if it was not simply over.
  absl::Status status() const;
  // A refused entry's error, with the file and the line in front.
  absl::Status Locate(const Entry& entry) const;

 private:
  PositionFile(std::string name, int descriptor, const Rules& rules)
      : name_(std::move(name)), descriptor_(descriptor), rules_(rules), input_(descriptor) {}

  const std::string name_;
  const int descriptor_;
  const Rules rules_;
  LineReader input_;
  std::int64_t line_ = 0;
};

}  // namespace baghchal
