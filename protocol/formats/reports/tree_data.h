// An opening tree for programs and spreadsheets. docs/shell.md lists the fields.
#pragma once

#include <string>

#include "engine/study/opening_tree.h"

namespace baghchal {

inline constexpr const char* kTreeCsvHeader =
    "ply,moves,fen,status,value,proven,winning,holding,losing,moves_proven,best";

// Each is one line, without its line end.
std::string TreeNodeAsJson(const OpeningTree& tree, const TreeNode& node);
std::string TreeNodeAsCsv(const OpeningTree& tree, const TreeNode& node);

}  // namespace baghchal
