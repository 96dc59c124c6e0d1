// The cells of a row of CSV, or of any table that quotes its cells in the same way.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace baghchal {

using Cells = std::vector<std::string>;

// While a quoted cell is open, it asks `next_line` for more. Nothing if the cell is never closed.
std::optional<Cells> SplitCells(
    std::string_view line, char separator,
    const std::function<std::optional<std::string_view>()>& next_line = {});

}  // namespace baghchal
