// Reads games and positions in any notation, which it detects from the content. Every word of the
// input ends up in a record, or is named in a note or an error. After a refused record it goes on
// with the next. docs/files.md has the rules.
#pragma once

#include <deque>

#include "protocol/formats/records/sheet.h"

namespace baghchal {

class RecordReader {
 public:
  // How to read lines that could be either separate records or one game.
  enum class Mode : std::uint8_t {
    kGames,      // Lines that follow from one another make one game.
    kPositions,  // A line is its own record if possible.
    kEachLine,   // A line is always its own record, which is returned without waiting for more.
  };

  // `rules` apply to games that name none.
  RecordReader(TextFile file, Mode mode, const Rules& rules, NoteHandler on_note);
  RecordReader(const RecordReader&) = delete;

  // Reads the lines as rows of this sheet, until the file has a header of its own.
  void AssumeHeader(Sheet sheet) { sheet_ = std::move(sheet); }
  // Waits for the next record. Nothing at the end.
  std::optional<Record> Next();

  const TextFile& file() const { return files_.front(); }
  // A refused record's error, with the file and the line in front.
  absl::Status Locate(const Record& record) const;

 private:
  void ReadNext(TextFile& file);
  bool ReadHeader(TextFile& file, const std::string& text, const LineKind& kind);
  void ReadPosition(TextFile& file, std::int64_t line, LineKind kind);
  std::string ReadObxMoves(TextFile& file, const Position& start);
  void ReadGame(TextFile& file, const std::string& title);
  void AddRow(const std::optional<Row>& row);
  bool Skip(TextFile& file, std::size_t count);
  void RefuseTitles();
  std::string AcceptTitles();

  // The user's file, and then any part of it that is being read as a text of its own.
  std::deque<TextFile> files_;
  const Mode mode_;
  const Rules rules_;
  NoteHandler on_note_;
  std::deque<Record> ready_;
  // Text that was not understood, by line: titles if a game follows, and otherwise errors.
  std::map<std::int64_t, std::string> titles_;
  std::optional<Sheet> sheet_;
  bool has_data_ = false;
  bool has_answered_ = false;
  bool after_set_up_ = false;
  bool is_at_next_game_ = false;  // Whether the cursor is between two games on one line.
};

}  // namespace baghchal
