// Reading and writing records of games.
#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "clients/python/bindings/binding.h"
#include "messages/input.h"
#include "messages/python.h"
#include "protocol/formats/notation/tokenizer.h"
#include "protocol/formats/records/pgn_tags.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/records/record_reader.h"
#include "protocol/formats/reports/conversion.h"
#include "protocol/formats/reports/link.h"

namespace baghchal::python {
namespace {

// The key is the number of moves played before the comment.
using Comments = std::map<std::size_t, std::vector<std::string>>;

class Reader {
 public:
  Reader(const std::string& name, const nb::bytes& bytes, const Rules& rules)
      : reader_(TextFile::Holding(name, std::string(bytes.c_str(), bytes.size())),
                RecordReader::Mode::kGames, rules,
                [this, name](std::int64_t line, const absl::Status& note) {
                  notes_.push_back(NoteOf(msg::at_line(name, line, note)));
                }) {}

  // Raises for a game that is refused, and goes on with the next one if it is called again.
  std::optional<GameRecord> Next() {
    std::optional<Record> record = reader_.Next();
    if (!record) return std::nullopt;
    if (!record->content.ok()) Check(reader_.Locate(*record));
    return *std::move(record->content);
  }

  // Raises if the text could not be read to its end.
  void Finish() const { Check(reader_.file().status()); }
  std::vector<Note> TakeNotes() { return std::exchange(notes_, {}); }

 private:
  std::vector<Note> notes_;
  RecordReader reader_;
};

Comments CommentsOf(const GameRecord& record) {
  Comments comments;
  for (const auto& [plies, annotation] : record.annotations) {
    if (!annotation.comments.empty()) comments[plies] = annotation.comments;
  }
  return comments;
}

// Refuses tags that could not be read back, or that would change the start or the rules.
void ReplaceTags(GameRecord& record, const PgnTags& tags) {
  const Game game = record.game;
  std::set<std::string> names;
  record.tags.clear();
  record.stated_result.reset();
  for (const auto& [name, value] : tags) {
    if (!IsTagName(name)) Check(msg::bad_tag_name(Printable(name)));
    if (!names.insert(absl::AsciiStrToLower(name)).second) Check(msg::duplicate_tag(name));
    Check(ApplyTag(name, value, record));
    if (record.game.start() != game.start() || record.game.rules() != game.rules())
      Check(msg::tag_contradicts_board(name));
  }
  record.game = game;  // Applying a FEN tag clears the moves.
}

GameRecord Edited(GameRecord record, const PgnTags& tags, const Comments& comments) {
  ReplaceTags(record, tags);
  for (auto& [plies, annotation] : record.annotations) annotation.comments.clear();
  for (const auto& [plies, texts] : comments) {
    if (plies > record.game.moves().size())
      Check(msg::comment_past_the_end(plies, Counted(record.game.moves().size(), "move")));
    record.annotations[plies].comments = texts;
  }
  return record;
}

GameRecord WithNewMainLine(const GameRecord& record, const Game& game) {
  if (game.start() != record.game.start() || game.rules() != record.game.rules())
    Check(msg::board_of_another_record());
  if (game.moves().empty() && !record.game.moves().empty()) Check(msg::board_without_a_move());
  return WithMainLine(record, game);
}

// The text, and perhaps a warning.
std::pair<std::string, std::optional<Note>> Write(const GameRecord& record,
                                                  const std::string& notation) {
  if (std::ranges::count(kNotations, notation) == 0)
    Check(msg::bad_choice("the notation", absl::StrJoin(kNotations, " or "), Printable(notation)));
  const absl::Status warning = WhatIsLost(record, notation);
  return {FormatRecord(record, notation),
          warning.ok() ? std::nullopt : std::optional(NoteOf(warning))};
}

}  // namespace

void BindRecords(nb::module_& module) {
  nb::class_<GameRecord>(module, "Record")
      .def("__init__", [](GameRecord* self, const Game& game) { new (self) GameRecord{game}; })
      .def("game", [](const GameRecord& record) { return record.game; })
      .def("tags", [](const GameRecord& record) { return record.tags; })
      .def("comments", CommentsOf)
      .def("result", &GameRecord::Result)
      .def("edited", Edited)
      .def("with_main_line", WithNewMainLine)
      .def("write", Write)
      .def("link", [](const GameRecord& record, const std::string& site) {
        return Checked(FormatLink(record, site));
      });

  nb::class_<Reader>(module, "Reader")
      .def(nb::init<const std::string&, const nb::bytes&, const Rules&>())
      .def("next", &Reader::Next)
      .def("finish", &Reader::Finish)
      .def("take_notes", &Reader::TakeNotes);
}

}  // namespace baghchal::python
