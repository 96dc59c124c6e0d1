// Reads games and positions in any notation, which it detects from the content. After a refused
// record it goes on with the next. docs/files.md has the rules.
#pragma once

#include <deque>

#include "protocol/formats/records/game_splitter.h"
#include "protocol/formats/records/rows.h"

namespace baghchal {

class RecordReader {
 public:
  // How to read lines that could be either separate records or one game.
  enum class Mode : std::uint8_t {
    kPositions,  // A line is its own record if possible, and is returned without delay.
    kGames,      // Lines that follow from one another make one game.
  };

  // `rules` apply to games that name none.
  RecordReader(TextFile file, Mode mode, const Rules& rules, NoteHandler on_note)
      : file_(std::move(file)), mode_(mode), rules_(rules), on_note_(std::move(on_note)) {}

  // Waits for the next record. Nothing at the end.
  std::optional<Record> Next();

  const TextFile& file() const { return file_; }
  // A refused record's error, with the file and the line in front.
  absl::Status Locate(const Record& record) const;

 private:
  void ReadFrom(const NumberedLine& line);
  bool ReadAsFields(const NumberedLine& line, const LineKind& kind);
  void RefuseTitles();
  std::string AcceptTitles();
  void ReadSheetRow(const NumberedLine& line);
  void RewriteScoreSheet();
  Record ReadRow(std::int64_t line, const Row& row);
  Record ReadPosition(std::int64_t line, const LineKind& kind);
  void FollowObxGame(Game& game);
  void ReadGame(NumberedLine line, LineKind kind, const std::string& title);
  bool Continues(const GameSplitter& game, const NumberedLine& line, const LineKind& kind,
                 bool& is_wrapped);
  bool IsNextLineAmidGame();
  bool IsIdle() const;

  TextFile file_;
  Mode mode_;
  Rules rules_;
  NoteHandler on_note_;
  std::deque<Record> ready_;
  std::vector<NumberedLine> titles_;  // Unparsed text: titles if a game follows, else errors.
  std::optional<SheetHeader> sheet_;
  bool has_data_ = false;
  bool after_set_up_ = false;
  bool has_answered_ = false;
  bool has_noted_doubt_ = false;
  bool has_noted_moves_ = false;
};

}  // namespace baghchal
