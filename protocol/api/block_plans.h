// The blocks that a question still needs, where the tables are fetched a block at a time.
#pragma once

#include <functional>
#include <string>

#include "engine/engine.h"
#include "protocol/formats/text/json.h"

namespace baghchal {

// A JSON object for the question `name`, or for "replies", which prepares for the next `move`:
//
//   blocks   the next batch to fetch, each as the name of its `table` and its `number`
//   exact    whether the answer will be exact once no block is left to fetch
absl::StatusOr<std::string> PlanBlocks(const std::string& name, const JsonInput& request,
                                       Engine& engine, const std::function<bool()>& should_stop);

}  // namespace baghchal
