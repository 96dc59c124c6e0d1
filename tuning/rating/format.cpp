#include "tuning/rating/format.h"

#include <utf8.h>

#include <algorithm>
#include <cmath>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"

namespace baghchal {
namespace {

// In characters rather than bytes, so that names in other scripts line up about right.
std::size_t WidthOf(const std::string& text) {
  const std::string valid = utf8::replace_invalid(text);
  return utf8::distance(valid.begin(), valid.end());
}

}  // namespace

std::string Tabulate(const std::vector<TableRow>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  for (const TableRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], WidthOf(row[i]));
  }
  return absl::StrJoin(rows, "\n", [&](std::string* text, const TableRow& row) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i)
      line += row[i] + std::string(widths[i] - WidthOf(row[i]) + 3, ' ');
    absl::StrAppend(text, absl::StripTrailingAsciiWhitespace(line));
  });
}

std::string FormatEloDifference(const std::optional<Estimate>& elo) {
  return (elo && std::llround(elo->value) >= 0 ? "+" : "") + FormatRating(elo);
}

std::string FormatRating(const std::optional<Estimate>& rating) {
  if (!rating) return "-";
  return absl::StrCat(std::llround(rating->value), " +/- ",
                      rating->margin ? absl::StrCat(std::llround(*rating->margin)) : "?");
}

Json AsJson(const std::optional<Estimate>& estimate) {
  if (!estimate) return nullptr;
  return {{"value", estimate->value},
          {"margin", estimate->margin ? Json(*estimate->margin) : Json()}};
}

}  // namespace baghchal
