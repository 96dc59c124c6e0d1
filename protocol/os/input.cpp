#include "protocol/os/input.h"

#include <memory>

#include "engine/system/file.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "messages/os.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/output.h"
#include "protocol/os/stream.h"

namespace baghchal {

absl::StatusOr<TextFile> OpenTextFile(const std::string& path) {
  ByteSource source = {.name = path == "-" ? "standard input" : Printable(path, kLongestPath)};
  const auto file = std::make_shared<Handle>();  // It stays open for as long as the source does.
  if (path != "-") {
    absl::StatusOr<Handle> opened = OpenStream(path);
    if (!opened.ok()) return msg::cannot_open(source.name, opened.status());
    *file = *std::move(opened);
  }
  const NativeHandle stream = file->is_open() ? file->get() : StandardInput();
  source.size = SizeOfFile(stream);
  source.read = [file, stream, buffer = std::string()]() mutable {
    return ReadSome(stream, buffer);
  };
  return TextFile(std::move(source));
}

RecordReader RecordsIn(TextFile file, RecordReader::Mode mode, const Rules& rules) {
  const auto print = [name = file.name()](std::int64_t line, const absl::Status& note) {
    PrintWarning(msg::at_line(name, line, note));
  };
  return RecordReader(std::move(file), mode, rules, print);
}

absl::StatusOr<GameRecord> ReadOneGame(const std::string& path, const Rules& rules) {
  ASSIGN_OR_RETURN(TextFile file, OpenTextFile(path));
  RecordReader reader = RecordsIn(std::move(file), RecordReader::Mode::kGames, rules);
  const std::optional<Record> first = reader.Next();
  if (first && !first->content.ok()) return reader.Locate(*first);
  if (const std::optional<Record> second = reader.Next()) {
    if (!second->content.ok()) return reader.Locate(*second);
    return reader.Locate({second->line, msg::second_game()});
  }
  RETURN_IF_ERROR(reader.file().status());
  if (!first) return msg::no_game_in_file(reader.file().name());
  return first->content;
}

std::optional<InputLine> LineReader::Next() {
  while (true) {
    if (unread_.empty()) unread_ = ReadSome(StandardInput(), buffer_).value_or("");
    if (unread_.empty()) return splitter_.Finish();
    if (std::optional<InputLine> line = splitter_.Take(unread_)) return line;
  }
}

}  // namespace baghchal
