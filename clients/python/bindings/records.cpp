// Reading and writing records of games.
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "clients/python/arrays/encoding.h"
#include "clients/python/bindings/binding.h"
#include "messages/input.h"
#include "messages/python.h"
#include "protocol/formats/notation/tokenizer.h"
#include "protocol/formats/records/pgn_tags.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/records/record_reader.h"
#include "protocol/formats/reports/conversion.h"
#include "protocol/formats/reports/link.h"
#include "protocol/os/record_files.h"

namespace baghchal::python {
namespace {

// The key is the number of the line's moves that have been played.
template <typename Item>
using ByPly = std::map<std::size_t, std::vector<Item>>;

class Reader {
 public:
  Reader(const std::string& name, const nb::bytes& bytes, const Rules& rules, bool is_one_of_many)
      : is_one_of_many_(is_one_of_many),
        reader_(TextFile::Holding(name, std::string(bytes.c_str(), bytes.size())),
                RecordReader::Mode::kGames, rules,
                [this, name](std::int64_t line, const absl::Status& note) {
                  notes_.push_back(NoteOf(msg::at_line(name, line, note)));
                }) {}

  // Raises for a game that is refused, and goes on with the next one if it is called again.
  std::optional<GameRecord> Next() {
    std::optional<Record> record = reader_.Next();
    if (!record) return std::nullopt;
    if (!record->content.ok()) ThrowIfError(reader_.Locate(*record));
    return WithSource(*std::move(record->content),
                      {reader_.file().name(), record->line, is_one_of_many_});
  }

  // Raises if the text could not be read to its end.
  void Finish() const { ThrowIfError(reader_.file().status()); }
  std::vector<Note> TakeNotes() { return std::exchange(notes_, {}); }

 private:
  const bool is_one_of_many_;
  std::vector<Note> notes_;
  RecordReader reader_;
};

// The files, and the warnings. With `skip_bad`, an unreadable subfolder is only a warning.
std::pair<std::vector<std::filesystem::path>, std::vector<Note>> RecordFilesIn(
    const std::filesystem::path& folder, bool skip_bad) {
  std::vector<Note> notes;
  const auto on_note = [&](const absl::Status& note) { notes.push_back(NoteOf(note)); };
  const auto on_error = [&](const absl::Status& error) {
    skip_bad ? on_note(error) : ThrowIfError(error);
  };
  std::vector<std::filesystem::path> files =
      ValueOrThrow(FindRecordFiles(folder, on_note, on_error));
  return {std::move(files), std::move(notes)};
}

template <typename Item>
ByPly<Item> PartOf(const Annotations& annotations, std::vector<Item> Annotation::*part) {
  ByPly<Item> items;
  for (const auto& [plies, annotation] : annotations) {
    if (!(annotation.*part).empty()) items[plies] = annotation.*part;
  }
  return items;
}

// A Line is a GameRecord or a Variation.
template <typename Line>
nb::class_<Line> BindLine(nb::module_& module, const char* name) {
  return nb::class_<Line>(module, name)
      .def("marks", [](const Line& line) { return PartOf(line.annotations, &Annotation::marks); })
      .def("comments",
           [](const Line& line) { return PartOf(line.annotations, &Annotation::comments); })
      .def("variations",
           [](const Line& line) { return PartOf(line.annotations, &Annotation::variations); });
}

// Refuses text that would be read back as anything but one mark.
std::string ParseMark(const std::string& text) {
  const std::vector<Token> tokens = Tokenize(text);
  if (tokens.size() != 1 || tokens.front().kind != Token::kMark)
    ThrowIfError(msg::bad_mark(Printable(text)));
  return tokens.front().value;
}

// Refuses tags that could not be read back, or that would change the start or the rules.
void ReplaceTags(GameRecord& record, const PgnTags& tags) {
  const Game game = record.game;
  std::set<std::string> names;
  record.tags.clear();
  record.stated_result.reset();
  for (const auto& [name, value] : tags) {
    if (!IsTagName(name)) ThrowIfError(msg::bad_tag_name(Printable(name)));
    if (!names.insert(absl::AsciiStrToLower(name)).second) ThrowIfError(msg::duplicate_tag(name));
    ThrowIfError(ApplyTag(name, value, record));
    if (record.game.start() != game.start() || record.game.rules() != game.rules())
      ThrowIfError(msg::tag_contradicts_board(name));
  }
  record.game = game;  // Applying a FEN tag clears the moves.
}

GameRecord Edited(GameRecord record, const PgnTags& tags, const ByPly<std::string>& marks,
                  const ByPly<std::string>& comments) {
  ReplaceTags(record, tags);
  const std::size_t length = record.game.moves().size();
  for (auto& [plies, annotation] : record.annotations) {
    annotation.marks.clear();
    annotation.comments.clear();
  }
  for (const auto& [plies, texts] : marks) {
    if (plies > length) ThrowIfError(msg::mark_past_the_end(plies, Counted(length, "move")));
    for (const std::string& text : texts)
      record.annotations[plies].marks.push_back(ParseMark(text));
  }
  for (const auto& [plies, texts] : comments) {
    if (plies > length) ThrowIfError(msg::comment_past_the_end(plies, Counted(length, "move")));
    record.annotations[plies].comments = texts;
  }
  return record;
}

GameRecord WithNewMainLine(const GameRecord& record, const Game& game) {
  if (game.start() != record.game.start() || game.rules() != record.game.rules())
    ThrowIfError(msg::board_of_another_record());
  if (game.moves().empty() && !record.game.moves().empty())
    ThrowIfError(msg::board_without_a_move());
  return WithMainLine(record, game);
}

// The text, and perhaps a warning.
std::pair<std::string, std::optional<Note>> Write(const GameRecord& record,
                                                  const std::string& notation) {
  if (std::ranges::count(kNotations, notation) == 0)
    ThrowIfError(
        msg::bad_choice("the notation", absl::StrJoin(kNotations, " or "), Printable(notation)));
  const absl::Status warning = WhatIsLost(record, notation);
  return {FormatRecord(record, notation),
          warning.ok() ? std::nullopt : std::optional(NoteOf(warning))};
}

}  // namespace

void BindRecords(nb::module_& module) {
  module.def("record_files_in", RecordFilesIn);

  BindLine<Variation>(module, "Variation").def("actions", [](const Variation& variation) {
    return ActionsOf(variation.moves);
  });

  BindLine<GameRecord>(module, "Record")
      .def("__init__", [](GameRecord* self, const Game& game) { new (self) GameRecord{game}; })
      .def("game", [](const GameRecord& record) { return record.game; })
      .def("tags", [](const GameRecord& record) { return record.tags; })
      .def("result", &GameRecord::Result)
      .def("edited", Edited)
      .def("with_main_line", WithNewMainLine)
      .def("write", Write)
      .def("link", [](const GameRecord& record, const std::string& site) {
        return ValueOrThrow(FormatLink(record, site));
      });

  nb::class_<Reader>(module, "Reader")
      .def(nb::init<const std::string&, const nb::bytes&, const Rules&, bool>())
      .def("next", &Reader::Next)
      .def("finish", &Reader::Finish)
      .def("take_notes", &Reader::TakeNotes);
}

}  // namespace baghchal::python
