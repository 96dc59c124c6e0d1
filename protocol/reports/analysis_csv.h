// Analysis for spreadsheets: a row for each line of play.
#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "engine/rules/game.h"
#include "engine/search/report.h"

namespace baghchal {

inline constexpr const char* kCsvHeader =
    "line,fen,status,rank,move,proven,mate,cp,win,draw,loss,depth,nodes,time_ms,pv,error,"
    "pressure,replies,losing_replies,trap";

std::string AnalysisAsCsv(std::int64_t line, const Game& game, const Report& report);
std::string RefusalAsCsv(std::int64_t line, const absl::Status& cause);

}  // namespace baghchal
