// Reads a test suite, which either has the values of its moves or gets them from the tables.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/tables/tablebase.h"
#include "protocol/formats/text/text_file.h"
#include "tuning/suite/positions/critical.h"

namespace baghchal {

// Returns null if there are no tables.
using TablesOpener = std::function<std::shared_ptr<const Tablebase>()>;

// A file without values may be in any notation, and a game stands for its last position. Only such
// a file calls `open_tables`.
absl::StatusOr<std::vector<CriticalPosition>> ReadSuite(const std::string& path,
                                                        const TablesOpener& open_tables = {});
absl::StatusOr<std::vector<CriticalPosition>> ReadSuite(TextFile file,
                                                        const TablesOpener& open_tables);

// Keeps the first of each position and its symmetric images, and warns of the rest. A position that
// came twice would count twice, and narrow the intervals for no reason.
void DropRepeats(std::vector<CriticalPosition>& positions);

}  // namespace baghchal
