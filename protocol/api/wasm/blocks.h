// Takes the blocks of the tables that the page has fetched.
#pragma once

#include <string>
#include <vector>

#include "engine/tables/fetched_blocks.h"
#include "protocol/api/wasm/host.h"

namespace baghchal {

// `names` is an array of file names.
std::vector<TableId> TablesNamed(const Message& names);

// `arrivals` is an array of {table, number, bytes}. Returns a JSON array with the start and end of
// each block within its bytes, or null for one that is damaged.
std::string AddBlocks(const Message& arrivals, FetchedBlocks& blocks);

}  // namespace baghchal
