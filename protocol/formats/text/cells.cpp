#include "protocol/formats/text/cells.h"

#include <csv.h>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/ascii.h"

namespace baghchal {

std::optional<Cells> SplitCells(std::string_view line, char separator,
                                const std::function<std::optional<std::string_view>()>& next_line) {
  struct Progress {
    Cells cells;
    bool has_ended = false;
  } row;
  const auto on_cell = [](void* text, std::size_t size, void* progress) {
    std::string& cell =
        static_cast<Progress*>(progress)->cells.emplace_back(static_cast<char*>(text), size);
    absl::StripAsciiWhitespace(&cell);
  };
  const auto on_end = [](int, void* progress) {
    static_cast<Progress*>(progress)->has_ended = true;
  };

  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);  // With this option, an empty line is a row too.
  const absl::Cleanup free_parser = [&] { csv_free(&parser); };
  csv_set_delim(&parser, separator);
  for (std::optional text = line; text; text = next_line ? next_line() : std::nullopt) {
    for (const std::string_view part : {*text, {"\n"}})
      csv_parse(&parser, part.data(), part.size(), on_cell, on_end, &row);
    if (row.has_ended) return std::move(row.cells);
  }
  return std::nullopt;
}

}  // namespace baghchal
