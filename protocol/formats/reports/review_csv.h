// A review for spreadsheets: a row for each move.
#pragma once

#include <string>

#include "protocol/formats/reports/csv.h"
#include "protocol/formats/reports/review_text.h"

namespace baghchal {

inline constexpr const char* kReviewCsvHeader =
    "file,line,goats,tigers,winner,ending,ply,player,side,phase,fen,move,value,proven,win_in,"
    "limit_may_draw,threw,mistake_proven,best,reason,comment,error,round,variation";

// Each row has its line end.
std::string ReviewAsCsv(const ReviewedGame& review);

}  // namespace baghchal
