// How many of the replies to a root move lose.
#pragma once

#include <optional>

#include "engine/search/alpha_beta.h"

namespace baghchal {

// By the tablebase where it has the value, and otherwise by a search of `depth` plies with the
// reply. Nothing if a limit has stopped that.
std::optional<ReplyCount> CountReplies(const SearchContext& context, ThreadData& thread_data,
                                       Move move, int depth);

}  // namespace baghchal
