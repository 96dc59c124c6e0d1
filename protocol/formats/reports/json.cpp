#include "protocol/formats/reports/json.h"

#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/ending.h"
#include "protocol/formats/reports/puzzle_text.h"
#include "protocol/formats/reports/reason_text.h"
#include "protocol/formats/reports/record_json.h"

namespace baghchal {
namespace {

Json LengthAsJson(std::span<const Move> line, LineLength length) {
  if (length == LineLength::kUnfinished) return {};
  return {{"plies", line.size()}, {"exact", length == LineLength::kExact}};
}

// Adds the fields that a line and the whole position share.
void AddValue(const Line& line, Json& json) {
  json["score"] = ScoreAsJson(line.score);
  json["proven"] = line.proven ? Json(FormatOutcome(*line.proven)) : Json();
  json["wdl"] =
      line.chances ? Json{line.chances->win, line.chances->draw, line.chances->loss} : Json();
}

Json AssessmentAsJson(const Assessment& assessment) {
  return {{"result", FormatWinner(assessment.winner)},
          {"proven", assessment.proven()},
          {"moves", assessment.moves() ? Json(*assessment.moves()) : Json()},
          {"lean", assessment.lean},
          {"limit_may_draw", assessment.limit_may_draw}};
}

void AddPunishment(const Mistake& mistake, Json& json) {
  json["punishment"] = MovesAsJson(mistake.punishment);
  json["punishment_length"] = LengthAsJson(mistake.punishment, mistake.punishment_length);
}

Json MistakeAsJson(const std::optional<Mistake>& mistake) {
  if (!mistake) return {};
  Json json = {{"threw", FormatOutcome(mistake->thrown)},
               {"proven", mistake->proven},
               {"best", FormatMove(mistake->best_line.front())},
               {"best_line", MovesAsJson(mistake->best_line)}};
  AddPunishment(*mistake, json);
  return json;
}

Json ReasonsAsJson(std::span<const Reason> reasons, Outcome outcome) {
  Json list = Json::array();
  for (const Reason& reason : reasons) {
    Json points = Json::array();
    for (const Point point : PointsOf(reason.points)) points.push_back(FormatPoint(point));
    list.push_back({{"kind", NameOf(reason.kind)},
                    {"text", DescribeReason(reason, outcome)},
                    {"point", points.empty() ? Json() : points.front()},
                    {"points", points},
                    {"other", FormatMove(reason.other)},
                    {"proven", reason.proven},
                    {"line", MovesAsJson(reason.line)}});
  }
  return list;
}

Json ReasonsAsJson(const ReviewedMove& move) {
  return ReasonsAsJson(move.reasons, move.after.For(move.side));
}

Json FileAsJson(const Origin& origin) { return origin.file.empty() ? Json() : Json(origin.file); }

Json ReviewedMoveAsJson(const ReviewedGame& review, std::size_t ply) {
  const Game& game = review.record.game;
  const ReviewedMove& move = review.moves[ply];
  Json json = {
      {"ply", review.first_ply + ply + 1},     {"side", FormatSide(move.side)},
      {"move", FormatMove(game.moves()[ply])}, {"fen", FormatFen(game.positions()[ply + 1])},
      {"value", AssessmentAsJson(move.after)}, {"mistake", MistakeAsJson(move.mistake)},
      {"reasons", ReasonsAsJson(move)}};
  const Annotation& annotation = AnnotationAt(review.record.annotations, ply + 1);
  const bool are_reviewed = !review.VariationsAt(ply).empty();
  AddAnnotationFields(are_reviewed ? Annotation{annotation.marks, annotation.comments} : annotation,
                      json);
  for (const ReviewedGame& line : review.VariationsAt(ply)) {
    Json& variation = json["variations"].emplace_back();
    variation["comments"] = AnnotationAt(line.record.annotations, 0).comments;
    for (std::size_t each = 0; each < line.moves.size(); ++each)
      variation["moves"].push_back(ReviewedMoveAsJson(line, each));
  }
  return json;
}

Json RefutationsAsJson(std::span<const Refutation> refutations) {
  Json list = Json::array();
  for (const auto& [move, review] : refutations) {
    Json& entry = list.emplace_back(Json{{"move", FormatMove(move)}});
    AddPunishment(*review.mistake, entry);
    entry["reasons"] = ReasonsAsJson(review);
  }
  return list;
}

}  // namespace

Json ScoreAsJson(Score score) {
  return IsMate(score) ? Json{{"mate", MovesToMate(score)}} : Json{{"cp", score}};
}

Json MovesAsJson(std::span<const Move> moves) {
  Json list = Json::array();
  for (const Move move : moves) list.push_back(FormatMove(move));
  return list;
}

Json PressureAsJson(std::optional<double> pressure) {
  return pressure ? Json(Thousandths(*pressure) / 1000.0) : Json();
}

void AddTrapInfo(const TrapInfo& trap_info, Json& json) {
  const auto& [pressure, trap, is_trap_proven, replies] = trap_info;
  json["pressure"] = PressureAsJson(pressure);
  json["replies"] = replies ? Json{{"all", replies->all}, {"losing", replies->losing}} : Json();
  json["replies_proven"] = replies && replies->is_proven;
  json["trap"] = MovesAsJson(trap);
  json["trap_proven"] = is_trap_proven;
}

Json SummaryAsJson(const MoveSummary& summary) {
  return {{"moves", summary.moves},
          {"mistakes", summary.Mistakes()},
          {"wins_thrown", summary.wins_thrown},
          {"draws_thrown", summary.draws_thrown},
          {"unproven", summary.unproven}};
}

std::string AnalysisAsJson(const Origin& origin, const Game& game, const Report& report) {
  Json json = {
      {"line", origin.line},
      {"file", FileAsJson(origin)},
      {"fen", FormatFen(game.position())},
      {"status", FormatStatus(game.Status())},
      {"bestmove", report.BestMove().IsNone() ? Json() : Json(FormatMove(report.BestMove()))}};
  AddValue(report.Value(), json);
  json["depth"] = report.best().depth;
  json["nodes"] = report.nodes;
  json["time_ms"] = ToMilliseconds(report.elapsed);
  json["lines"] = Json::array();
  Move original{};  // Each line is followed by its mirror images.
  for (const Line& variation : report.lines) {
    if (variation.moves.empty()) continue;
    const Move move = variation.moves.front();
    if (!variation.is_symmetric_duplicate) original = move;
    Json entry = {{"move", FormatMove(move)},
                  {"fen", FormatFen(game.position().After(move))},
                  {"mirror_of", move == original ? Json() : Json(FormatMove(original))}};
    AddValue(variation, entry);
    entry["pv"] = MovesAsJson(variation.moves);
    entry["length"] = LengthAsJson(variation.moves, variation.length);
    AddTrapInfo(variation.trap_info, entry);
    json["lines"].push_back(std::move(entry));
  }
  return Dump(json);
}

std::string ReviewAsJson(const ReviewedGame& review) {
  const Game& game = review.record.game;
  Json moves = Json::array();
  for (const std::size_t ply : review.PliesToShow())
    moves.push_back(ReviewedMoveAsJson(review, ply));
  Json json = {{"line", review.origin.line},
               {"file", FileAsJson(review.origin)},
               {"status", FormatStatus(game.Status())},
               {"ending", DescribeHowItEnded(review.record)},
               {"fen", FormatFen(game.start())},
               {"value", AssessmentAsJson(review.start)},
               {"moves", std::move(moves)},
               {"summary",
                {{"goats", SummaryAsJson(review.SummaryOf(kGoats))},
                 {"tigers", SummaryAsJson(review.SummaryOf(kTigers))}}}};
  AddRecordFields(review.record, json);
  return Dump(json);
}

std::string ExplanationAsJson(const Explanation& explanation) {
  return Dump({{"side", FormatSide(explanation.side)},
               {"move", FormatMove(explanation.line.front())},
               {"value", AssessmentAsJson(explanation.after)},
               {"mistake", MistakeAsJson(explanation.mistake)},
               {"reasons", ReasonsAsJson(explanation)},
               {"line", MovesAsJson(explanation.line)}});
}

std::string PuzzleAsJson(const Puzzle& puzzle) {
  return Dump({{"fen", FormatFen(puzzle.position)},
               {"kind", puzzle.win_in ? "win" : "hold"},
               {"moves", puzzle.win_in ? Json(*puzzle.win_in) : Json()},
               {"task", TaskOf(puzzle)},
               {"solution", FormatMove(puzzle.line.front())},
               {"pv", MovesAsJson(puzzle.line)},
               {"reasons", ReasonsAsJson(puzzle.reasons, puzzle.outcome())},
               {"refutations", RefutationsAsJson(puzzle.refutations)},
               {"depth", puzzle.depth},
               {"grade", kGradeNames[static_cast<int>(puzzle.grade())]}});
}

std::string RefusalAsJson(const Origin& origin, const absl::Status& cause) {
  Json json = {{"line", origin.line}, {"file", FileAsJson(origin)}};
  AddMessageFields(cause, "error", json);
  return Dump(json);
}

}  // namespace baghchal
