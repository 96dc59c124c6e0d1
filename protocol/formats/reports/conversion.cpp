#include "protocol/formats/reports/conversion.h"

#include <algorithm>

#include "absl/strings/str_join.h"
#include "messages/conversion.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/obx.h"
#include "protocol/formats/notation/pypi.h"
#include "protocol/formats/records/pgn_writer.h"

namespace baghchal {
namespace {

absl::Status WhyPypiRefuses(const Game& game) {
  if (game.start() != Position() && !game.moves().empty()) return msg::pypi_cannot_set_up();
  const std::size_t plies = pypi::PliesUntilDraw(game);
  if (plies == game.moves().size()) return absl::OkStatus();
  return msg::pypi_ends_game_early(
      FormatNumberedMoves(game, plies, game.moves().subspan(plies, 1)));
}

absl::Status WhyXboardRefuses(const GameRecord& record) {
  if (record.game.moves().size() > 999) return msg::too_long_for_xboard();
  const auto is_too_long = [](const auto& entry) {
    return JoinWords(entry.second.comments).size() > 9'000;
  };
  if (std::ranges::none_of(record.annotations, is_too_long)) return absl::OkStatus();
  return msg::comment_too_long_for_xboard();
}

// Whether the notation has a place for the result, or the game itself shows it.
bool KeepsResult(const GameRecord& record, const std::string& notation) {
  const Game& game = record.game;
  if (notation == "pypi" && game.start() == Position() && !game.moves().empty()) return true;
  GameRecord written = {Game(notation == "fen" ? game.position() : game.start())};
  if (notation != "fen") {
    for (const Move move : game.moves()) written.game.Play(move);
  }
  return written.Result() == record.Result();
}

std::vector<std::string> PartsLeftOut(const GameRecord& record, const std::string& notation) {
  const auto has = [&](auto part) {
    return std::ranges::any_of(record.annotations,
                               [&](auto& at) { return !(at.second.*part).empty(); });
  };
  const auto is_known = [](const auto& tag) {
    return tag.second.find_first_not_of("?.") != std::string::npos;
  };
  const Rules& rules = record.game.rules();
  const std::pair<bool, std::string> parts[] = {
      {rules.blocked_goats != Rules().blocked_goats, "the rule for blocked goats"},
      {rules.repetition != Rules().repetition, "the rule for repetition"},
      {rules.move_limit != Rules().move_limit, "the move limit"},
      {record.game.start_counters().quiet_plies > 0, "the count of quiet plies"},
      {!KeepsResult(record, notation), "the result " + record.Result()},
      {has(&Annotation::comments), "the comments"},
      {has(&Annotation::marks), "the marks"},
      {has(&Annotation::variations), "the variations"},
      {std::ranges::any_of(record.tags, is_known), "the tags"}};
  std::vector<std::string> left_out;
  for (const auto& [is_lost, name] : parts) {
    if (is_lost) left_out.push_back(name);
  }
  return left_out;
}

}  // namespace

std::string FormatRecord(const GameRecord& record, const std::string& notation) {
  if (notation == "pgn") return FormatPgn(record);
  if (notation == "xboard") return FormatPgn(record, PgnDialect::kXboard);
  if (notation == "pypi") return pypi::FormatGame(record.game, record.Result());
  if (notation == "obx") return obx::FormatGame(record.game);
  return FormatFen(record.game.position());
}

absl::Status WhatIsLost(const GameRecord& record, const std::string& notation) {
  if (IsOneOf(notation, {"pgn", "link"})) return absl::OkStatus();
  if (notation == "xboard") return WhyXboardRefuses(record);
  absl::Status refusal = notation == "pypi" ? WhyPypiRefuses(record.game) : absl::OkStatus();
  const std::string parts = absl::StrJoin(PartsLeftOut(record, notation), ", ");
  if (parts.empty()) return refusal;
  return refusal.ok() ? msg::left_out(notation, parts) : msg::also_left_out(refusal, parts);
}

}  // namespace baghchal
