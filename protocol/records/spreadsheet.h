// CSV and TSV, as spreadsheets write and read them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace baghchal {

// Nothing if a quoted cell is still open at the end.
std::optional<std::vector<std::string>> SplitCells(std::string_view row, char separator);

// Where the positions are.
struct FenColumn {
  char separator;
  std::size_t index;
};

// Nothing unless the line is a header with a cell "fen".
std::optional<FenColumn> FindFenColumn(const std::string& line);

// For text, which is quoted if need be and never taken for a formula.
std::string FormatCsvText(const std::string& text);

}  // namespace baghchal
