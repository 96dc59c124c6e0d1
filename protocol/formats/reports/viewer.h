// A reviewed game to step through in a browser. All that it shows is worked out here, so its
// script, viewer.js, holds no rules of the game.
#pragma once

#include <optional>
#include <string>

#include "protocol/formats/reports/reviewed_game.h"
#include "protocol/formats/text/json.h"

namespace baghchal {

// A page with viewers needs each of these once.
std::string ViewerStyle();
const char* ViewerScript();

inline constexpr const char* kViewerKey =
    "<p class=\"key\">In a graph, a solid line is proven and a dashed one is an estimate. A red "
    "dot "
    "is a mistake. On the board, red marks the mistake and green the better move.</p>\n";

// The last mistake that turned the game into a loss. Nothing for a draw, or for a game that was
// forfeited in a position that was not lost.
std::optional<std::size_t> LosingPly(const ReviewedGame& review);

// The `Game` of viewer.js.
Json ViewerData(const ReviewedGame& review);
// A viewer that `fills_page` takes the arrow keys wherever the focus is, and keeps its place in the
// page's address, as #PLIES.
std::string ViewerElement(const ReviewedGame& review, bool fills_page = false);

}  // namespace baghchal
