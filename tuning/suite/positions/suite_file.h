// Reads a test suite, which either has the values of its moves or gets them from the tables.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/tables/tablebase.h"
#include "tuning/suite/positions/critical.h"

namespace baghchal {

// A file without values may be in any notation, and a game stands for its last position. Only such
// a file calls `open_tables`, which returns null if there are none.
absl::StatusOr<std::vector<CriticalPosition>> ReadSuite(
    const std::string& path,
    const std::function<std::shared_ptr<const Tablebase>()>& open_tables = {});

}  // namespace baghchal
