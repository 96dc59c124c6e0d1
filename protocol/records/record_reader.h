// The one reader of games and positions. It tells the notation from the content, and a refused
// record never stops the rest. docs/files.md has the rules.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "protocol/records/game_parser.h"
#include "protocol/records/game_record.h"
#include "protocol/records/line_kind.h"
#include "protocol/records/spreadsheet.h"
#include "protocol/text/text_file.h"
#include "protocol/text/words.h"

namespace baghchal {

class RecordReader {
 public:
  // How to read lines that could be either separate records or one game.
  enum class Mode : std::uint8_t {
    kPositions,  // A line stands alone if it can, and is handed over as soon as it has arrived.
    kGames,      // Lines that follow from one another make one game.
  };

  // `rules` apply to games that name none.
  RecordReader(TextFile file, Mode mode, const Rules& rules, NoteHandler on_note)
      : file_(std::move(file)), mode_(mode), rules_(rules), on_note_(std::move(on_note)) {}

  // Waits for the next record. Nothing at the end.
  std::optional<Record> Next();

  const TextFile& file() const { return file_; }
  void Note(std::int64_t line, const std::string& note) const { on_note_(line, note); }
  // A refused record's error, with the file and the line in front.
  absl::Status Locate(const Record& record) const;

 private:
  void ReadFrom(const NumberedLine& line);
  bool ReadJson(const NumberedLine& line);
  void HoldAsTitle(const NumberedLine& line);
  void RefuseTitles();
  void AcceptTitles();
  void ReadRow(const NumberedLine& first);
  Record ReadPosition(std::int64_t line, Words words);
  void FollowObxGame(Game& game);
  void ReadGame(NumberedLine line);
  bool Continues(GameParser& game, const NumberedLine& line, const LineKind& kind,
                 bool& is_wrapped);
  bool IsIdle() const;

  TextFile file_;
  Mode mode_;
  Rules rules_;
  NoteHandler on_note_;
  std::deque<Record> ready_;
  std::vector<NumberedLine> titles_;  // Unread lines: titles if data follows, else errors.
  std::optional<FenColumn> column_;
  bool has_data_ = false;
  bool after_set_up_ = false;
  bool has_answered_ = false;
  bool has_noted_doubt_ = false;
};

}  // namespace baghchal
