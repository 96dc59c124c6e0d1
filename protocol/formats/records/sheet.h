// A spreadsheet that was saved as text. It has a record in each row, or else it is a score sheet,
// with a row for each move number.
#pragma once

#include "protocol/formats/records/row.h"

namespace baghchal {

using Cells = std::vector<std::string>;

// While a quoted cell is open, it asks `next_line` for more. Nothing if the cell is never closed.
std::optional<Cells> SplitCells(
    std::string_view line, char separator,
    const std::function<std::optional<std::string_view>()>& next_line = {});

struct Sheet {
  char separator;
  Cells names;  // In lower case.

  // Returns nothing unless the line names a column for a position, moves or PGN, or for each side.
  static std::optional<Sheet> WithHeader(const std::string& line);
  bool Has(std::initializer_list<std::string_view> some_names) const;
  bool IsScoreSheet() const { return !Has({"fen", "position", "moves", "pgn"}); }
  // Whether the line is meant as one of its rows.
  bool HasRow(std::string_view line) const;

  // Reads the row at the cursor. Nothing if that is empty or a comment.
  std::optional<Row> ReadRow(TextFile& file) const;
  // Reads a score sheet from `file` to its end, as ordinary moves with the same line numbers.
  TextFile ReadAsMoves(TextFile& file) const;
};

// In a table, a row may start with "#" too, as in "#7" or "#,fen".
bool IsCommentLine(const std::string& line);

}  // namespace baghchal
