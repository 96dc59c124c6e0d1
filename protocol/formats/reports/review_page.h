// Reviews as one HTML page that needs no other file.
#pragma once

#include <string>

#include "protocol/formats/reports/page.h"
#include "protocol/formats/reports/review_text.h"

namespace baghchal {

// A page is its head, a section for each game, and kPageFoot.
std::string ReviewPageHead();
std::string ReviewAsSection(const ReviewedGame& review);
std::string RefusalAsHtml(const Origin& origin, const absl::Status& cause);

}  // namespace baghchal
