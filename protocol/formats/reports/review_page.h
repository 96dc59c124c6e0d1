// Reviews as one HTML page that needs no other file and runs no script.
#pragma once

#include <string>

#include "protocol/formats/reports/review_text.h"

namespace baghchal {

// A page is its head, a section for each game, and its foot.
std::string ReviewPageHead();
std::string ReviewAsSection(const ReviewedGame& review);
std::string RefusalAsHtml(const Origin& origin, const absl::Status& cause);
inline constexpr const char* kReviewPageFoot = "</body>\n</html>";

}  // namespace baghchal
