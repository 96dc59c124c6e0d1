// Counts the replies to a root move that lose.
#pragma once

#include <optional>

#include "engine/search/alpha_beta.h"

namespace baghchal {

// Uses the tablebase where it can, and otherwise a search of `depth` plies, counting the reply.
// Returns nothing if a limit stops the search.
std::optional<ReplyCount> CountReplies(const SearchContext& context, ThreadData& thread_data,
                                       Move move, int depth);

}  // namespace baghchal
