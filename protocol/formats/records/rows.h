// Records in named fields: the rows of a spreadsheet, and JSON objects.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/formats/text/text_file.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

// Any other field becomes a tag of the game. PGN allows only English letters, digits and
// underscores in a tag's name, so a field with any other name becomes a comment.
struct Row {
  std::optional<std::string> fen;
  std::string tags;  // As lines of PGN.
  std::vector<std::string> comments;
  std::string moves;
  std::string pgn;

  // `name` is in lower case.
  void Set(std::string name, const std::string& value);
};

// Reads the JSON object that starts on `line`, alone or in an array. If there is none, it leaves
// the file as it was.
std::optional<absl::StatusOr<Row>> ReadJsonRow(TextFile& file, const NumberedLine& line);

// Nothing if a quoted cell is still open at the end.
std::optional<std::vector<std::string>> SplitCells(std::string_view row, char separator);

struct SheetHeader {
  char separator;
  std::vector<std::string> names;  // In lower case.

  // Returns nothing unless the line names a column for a position, moves or PGN, or for each side.
  static std::optional<SheetHeader> Of(const std::string& line);
  bool Has(std::initializer_list<std::string_view> some_names) const;
  // If false, the table is a score sheet, with a row for each move number.
  bool HasRecordInEachRow() const { return Has({"fen", "position", "moves", "pgn"}); }
  // Whether the line has a cell for each column.
  bool Fits(const std::string& line) const;

  // Reads on while a quoted cell is open. Nothing if it never ends.
  std::optional<std::vector<std::string>> ReadCells(TextFile& file, std::string row) const;
  Row RowOf(Words cells) const;
  // For a score sheet: "12. c3 a1b2", with any other columns as a comment.
  std::string MovesOf(std::vector<std::string> cells) const;
};

}  // namespace baghchal
