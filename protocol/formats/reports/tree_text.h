// An opening tree for people: as indented text, or as one game of PGN with variations.
#pragma once

#include <functional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/study/opening_tree.h"

namespace baghchal {

// Passes each line to `write`, without its line end.
void WriteTreeAsText(const OpeningTree& tree, const std::function<void(const std::string&)>& write);
// Fails if the page could not open so many moves.
absl::StatusOr<std::string> TreeAsPgn(const OpeningTree& tree);

}  // namespace baghchal
