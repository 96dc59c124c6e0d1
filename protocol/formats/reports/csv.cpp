#include "protocol/formats/reports/csv.h"

#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

std::string FormatCsvText(const std::string& text) {
  std::string cell = Printable(text, std::string::npos);
  if (cell.find_first_of("=+-@") == cell.find_first_not_of(' ') && !cell.empty())
    cell.insert(0, "'");
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  return "\"" + absl::StrReplaceAll(cell, {{"\"", "\"\""}}) + "\"";
}

std::string RefusalAsCsv(const char* header, const Origin& origin, const absl::Status& cause) {
  return absl::StrJoin(absl::StrSplit(header, ','), ",", [&](std::string* row, auto column) {
    if (column == "file") *row += FormatCsvText(origin.file);
    if (column == "line") *row += std::to_string(origin.line);
    if (column == "error") *row += FormatCsvText(MessageOf(cause));
  });
}

}  // namespace baghchal
