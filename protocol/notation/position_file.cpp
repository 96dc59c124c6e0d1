#include "protocol/notation/position_file.h"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "protocol/notation/game_text.h"

namespace baghchal {

absl::StatusOr<std::unique_ptr<PositionFile>> PositionFile::Open(const std::string& path,
                                                                 const Rules& rules) {
  const std::string name = path == "-" ? "standard input" : Printable(path);
  const int descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return Refuse("cannot open ", name, ": ", std::strerror(errno));
  return std::unique_ptr<PositionFile>(new PositionFile(name, descriptor, rules));
}

PositionFile::~PositionFile() { close(descriptor_); }

std::optional<PositionFile::Entry> PositionFile::Next() {
  while (const std::optional<InputLine> line = input_.Next()) {
    ++line_;
    if (line->too_long) return Entry{line_, line->status()};
    const std::vector<std::string> words = SplitWords(line->text.substr(0, line->text.find('#')));
    if (!words.empty()) return Entry{line_, ParseGame(words, rules_)};
  }
  return std::nullopt;
}

absl::Status PositionFile::status() const {
  if (input_.status().ok()) return absl::OkStatus();
  return Refuse("cannot read ", name_, ": ", MessageOf(input_.status()));
}

absl::Status PositionFile::Locate(const Entry& entry) const {
  return Refuse(name_, ":", entry.line, ": ", MessageOf(entry.game.status()));
}

}  // namespace baghchal
