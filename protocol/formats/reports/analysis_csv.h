// Analysis for spreadsheets: a row for each line of play.
#pragma once

#include <string>

#include "engine/rules/game.h"
#include "engine/search/report.h"
#include "protocol/formats/reports/csv.h"

namespace baghchal {

inline constexpr const char* kAnalysisCsvHeader =
    "line,fen,status,rank,move,proven,mate,cp,win,draw,loss,depth,nodes,time_ms,pv,error,"
    "pressure,replies,losing_replies,trap,file,replies_proven,trap_proven,length_exact";

std::string AnalysisAsCsv(const Origin& origin, const Game& game, const Report& report);

}  // namespace baghchal
