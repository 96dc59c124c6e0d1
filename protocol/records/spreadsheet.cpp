#include "protocol/records/spreadsheet.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "protocol/notation/normalise.h"
#include "protocol/text/words.h"

namespace baghchal {

std::optional<std::vector<std::string>> SplitCells(std::string_view row, char separator) {
  std::vector<std::string> cells(1);
  bool is_quoted = false;
  bool may_open = true;
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (is_quoted && row.substr(i).starts_with("\"\"")) {
      cells.back() += row[i++];
    } else if (row[i] == '"' && (is_quoted || may_open)) {
      is_quoted = !is_quoted;
      may_open = false;
    } else if (row[i] == separator && !is_quoted) {
      cells.emplace_back();
      may_open = true;
    } else {
      cells.back() += row[i];
      may_open = may_open && row[i] == ' ';
    }
  }
  return is_quoted ? std::nullopt : std::optional(cells);
}

std::optional<FenColumn> FindFenColumn(const std::string& line) {
  const std::string header = absl::AsciiStrToLower(Normalise(line));
  if (!absl::StrContains(header, "fen")) return std::nullopt;
  for (const char separator : {',', '\t', ';', '|'}) {
    const std::vector<std::string> cells =
        SplitCells(header, separator).value_or(std::vector<std::string>());
    for (std::size_t index = 0; index < cells.size(); ++index) {
      if (absl::StripAsciiWhitespace(cells[index]) == "fen") return FenColumn{separator, index};
    }
  }
  return std::nullopt;
}

std::string FormatCsvText(const std::string& text) {
  std::string cell = Printable(text, std::string::npos);
  if (cell.find_first_of("=+-@") == cell.find_first_not_of(' ') && !cell.empty())
    cell.insert(0, "'");
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  return "\"" + absl::StrReplaceAll(cell, {{"\"", "\"\""}}) + "\"";
}

}  // namespace baghchal
