#include "protocol/io/input.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <memory>

#include "engine/system/status_macros.h"
#include "protocol/io/output.h"

namespace baghchal {
namespace {

bool AwaitInput(int descriptor, int milliseconds) {
  pollfd input = {.fd = descriptor, .events = POLLIN};
  return poll(&input, 1, milliseconds) != 0;
}

// Waits for some bytes, and returns the part of `buffer` that they fill: none at the end of input.
absl::StatusOr<std::string_view> ReadSome(int descriptor, std::string& buffer) {
  buffer.resize(1 << 14);
  while (true) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count >= 0) return std::string_view(buffer.data(), count);
    if (errno != EAGAIN && errno != EINTR) return Refuse(std::strerror(errno));
    if (errno == EAGAIN) AwaitInput(descriptor, -1);
  }
}

struct OpenFile {
  ~OpenFile() { close(descriptor); }

  int descriptor = -1;
  std::string buffer;
};

}  // namespace

absl::StatusOr<TextFile> OpenTextFile(const std::string& path) {
  ByteSource source = {.name = path == "-" ? "standard input" : Printable(path, kLongestPath)};
  const auto file = std::make_shared<OpenFile>();
  file->descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file->descriptor < 0) return Refuse("cannot open ", source.name, ": ", std::strerror(errno));
  if (struct stat facts{}; fstat(file->descriptor, &facts) == 0 && S_ISREG(facts.st_mode))
    source.size = facts.st_size;
  source.read = [file] { return ReadSome(file->descriptor, file->buffer); };
  source.is_silent = [file](auto wait) { return !AwaitInput(file->descriptor, wait.count()); };
  return TextFile::From(std::move(source));
}

absl::StatusOr<RecordReader> OpenRecords(const std::string& path, RecordReader::Mode mode,
                                         const Rules& rules) {
  ASSIGN_OR_RETURN(TextFile file, OpenTextFile(path));
  const auto print = [name = file.name()](std::int64_t line, const std::string& note) {
    PrintNote(absl::StrCat("warning: ", name, ":", line, ": ", note));
  };
  return RecordReader(std::move(file), mode, rules, print);
}

absl::StatusOr<GameRecord> ReadOneGame(const std::string& path, const Rules& rules) {
  ASSIGN_OR_RETURN(RecordReader reader, OpenRecords(path, RecordReader::Mode::kGames, rules));
  const std::optional<Record> first = reader.Next();
  if (first && !first->content.ok()) return reader.Locate(*first);
  if (const std::optional<Record> second = reader.Next()) {
    if (!second->content.ok()) return reader.Locate(*second);
    return reader.Locate({second->line, Refuse("a second game starts here, and one is wanted")});
  }
  RETURN_IF_ERROR(reader.file().status());
  if (!first) return Refuse(reader.file().name(), " has no game");
  return first->content;
}

std::optional<InputLine> LineReader::Next() {
  while (true) {
    if (unread_.empty()) unread_ = ReadSome(STDIN_FILENO, buffer_).value_or("");
    if (unread_.empty()) return splitter_.Finish();
    if (std::optional<InputLine> line = splitter_.Take(unread_)) return line;
  }
}

}  // namespace baghchal
