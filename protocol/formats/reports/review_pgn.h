// A review as annotated PGN. Its remarks stand in [%review ...], so that a later review can tell
// them from what people wrote, and replace them.
#pragma once

#include <string>

#include "protocol/formats/reports/review_text.h"

namespace baghchal {

std::string ReviewAsPgn(const ReviewedGame& review);

// Takes out the remarks, marks and variations that a review added.
GameRecord WithoutReview(GameRecord record);

}  // namespace baghchal
