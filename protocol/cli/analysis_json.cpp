#include "protocol/cli/analysis_json.h"

#include <nlohmann/json.hpp>

#include "protocol/notation/fen.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"

namespace baghchal {
namespace {

using Json = nlohmann::ordered_json;

Json ScoreAsJson(Score score) {
  return IsMate(score) ? Json{{"mate", MovesToMate(score)}} : Json{{"cp", score}};
}

Json ProvenAsJson(const Line& line) {
  return line.proven ? Json(FormatOutcome(*line.proven)) : Json();
}

Json LineAsJson(const Line& line) {
  Json variation = Json::array();
  for (const Move move : line.moves) variation.push_back(FormatMove(move));
  return {{"move", FormatMove(line.moves.front())},
          {"score", ScoreAsJson(line.score)},
          {"proven", ProvenAsJson(line)},
          {"pv", variation}};
}

std::string Dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string AnalysisAsJson(std::int64_t line_number, const Game& game, const Report& report) {
  Json lines = Json::array();
  if (!game.IsOver()) {
    for (const Line& line : report.lines) lines.push_back(LineAsJson(line));
  }
  return Dump({{"line", line_number},
               {"fen", FormatFen(game.position())},
               {"status", FormatStatus(game.Status())},
               {"bestmove", game.IsOver() ? Json() : Json(FormatMove(report.BestMove()))},
               {"score", ScoreAsJson(report.best().score)},
               {"proven", ProvenAsJson(report.best())},
               {"depth", report.best().depth},
               {"nodes", report.nodes},
               {"time_ms", ToMilliseconds(report.elapsed)},
               {"lines", lines}});
}

std::string RefusalAsJson(std::int64_t line_number, const absl::Status& cause) {
  return Dump({{"line", line_number}, {"error", MessageOf(cause)}});
}

}  // namespace baghchal
