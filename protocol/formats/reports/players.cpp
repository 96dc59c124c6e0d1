#include "protocol/formats/reports/players.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/csv.h"
#include "protocol/formats/reports/json.h"
#include "protocol/formats/reports/page.h"
#include "protocol/formats/text/json.h"
#include "protocol/formats/text/markup.h"

namespace baghchal {
namespace {

// The mistakes for each 100 moves.
std::string FormatRate(const MoveSummary& summary) {
  if (summary.moves == 0) return "";
  return absl::StrFormat("%.1f", 100.0 * summary.Mistakes() / summary.moves);
}

std::string DescribeResults(const PlayerSummary& player) {
  const auto [lost, drawn, won] = player.results;
  const int unfinished = player.games - lost - drawn - won;
  return absl::StrCat(Counted(player.games, "game"), ": ", won, " won, ", drawn, " drawn, ", lost,
                      " lost", unfinished > 0 ? absl::StrCat(", ", unfinished, " unfinished") : "");
}

using TableRow = std::vector<std::string>;

std::vector<TableRow> TableOf(const PlayerSummary& player) {
  std::vector<TableRow> rows = {
      {"", "moves", "mistakes", "per 100", "wins thrown", "draws thrown", "not proven"}};
  const auto add = [&](const std::string& name, const MoveSummary& summary) {
    if (summary.moves == 0) return;
    rows.push_back({name, WithCommas(summary.moves), WithCommas(summary.Mistakes()),
                    FormatRate(summary), WithCommas(summary.wins_thrown),
                    WithCommas(summary.draws_thrown), WithCommas(summary.unproven)});
  };
  for (const Side side : {kGoats, kTigers}) {
    for (const bool is_sliding : {false, true})
      add(FormatSide(side) + ", " + FormatPhase(is_sliding), player.by_phase[side][is_sliding]);
  }
  add("all", player.total);
  if (rows.size() == 1) rows.clear();
  return rows;
}

std::string DescribeSpot(const TroubleSpot& spot) {
  return absl::StrCat("Wrong ", Counted(spot.times, "time"), ": ", FormatFen(spot.position),
                      "  played ", FormatMove(spot.played), ", better ", FormatMove(spot.best));
}

}  // namespace

void PlayerSummary::Add(const ReviewedGame& review, Side side) {
  const GameRecord& record = review.record;
  ++games;
  if (record.Result() != "*") ++results[static_cast<int>(OutcomeFor(side, record.Winner()))];
  // The players did not choose the moves of a match's opening.
  for (std::size_t ply = record.OpeningPlies(); ply < review.moves.size(); ++ply) {
    const ReviewedMove& move = review.moves[ply];
    if (move.side != side) continue;
    const Position& position = record.game.positions()[ply];
    by_phase[side][position.IsSlidingPhase()].Add(move);
    total.Add(move);
    if (!move.mistake) continue;
    const TroubleSpot spot = {position, record.game.moves()[ply], move.mistake->best_line.front()};
    ++trouble_spots.try_emplace(LeastIdentity(position), spot).first->second.times;
  }
}

std::vector<TroubleSpot> PlayerSummary::WorstSpots(std::size_t count) const {
  std::vector<TroubleSpot> spots;
  for (const auto& [identity, spot] : trouble_spots) spots.push_back(spot);
  // Break ties in favour of earlier positions, which are more likely to come up again.
  std::ranges::stable_sort(spots, std::greater(), [](const TroubleSpot& spot) {
    return std::pair(spot.times, spot.position.in_hand());
  });
  spots.resize(std::min(spots.size(), count));
  return spots;
}

void Players::Add(const ReviewedGame& review) {
  const GameRecord& record = review.record;
  if (review.moves.empty() && !record.stated_result) return;  // It is a position, not a game.
  for (const Side side : {kGoats, kTigers}) {
    const std::string name = JoinWords(SplitWords(record.PlayerOf(side)));
    by_name[name.empty() ? "Unnamed " + FormatSide(side) : name].Add(review, side);
  }
}

std::string MistakesAsHtml(const PlayerSummary& player) { return HtmlTable(TableOf(player)); }

std::string PlayersAsText(const Players& players) {
  return absl::StrJoin(players.by_name, "\n", [](std::string* text, const auto& entry) {
    const auto& [name, player] = entry;
    *text += Printable(name) + ", " + DescribeResults(player) + "\n";
    for (const TableRow& row : TableOf(player)) {
      absl::StrAppendFormat(text, "  %-17s %7s %9s %8s %12s %13s %11s\n", row[0], row[1], row[2],
                            row[3], row[4], row[5], row[6]);
    }
    for (const TroubleSpot& spot : player.WorstSpots()) *text += "  " + DescribeSpot(spot) + "\n";
  });
}

std::string PlayersAsSection(const Players& players) {
  std::string text;
  for (const auto& [name, player] : players.by_name) {
    absl::StrAppend(&text, "<section>\n<h2>", EscapeMarkup(name), "</h2>\n<p>",
                    DescribeResults(player), "</p>\n", MistakesAsHtml(player));
    for (const TroubleSpot& spot : player.WorstSpots())
      text += "<p>" + DescribeSpot(spot) + "</p>\n";
    text += "</section>\n";
  }
  return text;
}

std::string PlayersAsCsv(const Players& players) {
  std::string text =
      "player,games,won,drawn,lost,move_count,mistakes,wins_thrown,draws_thrown,unproven,per_100,"
      "goats_placement_per_100,goats_sliding_per_100,tigers_placement_per_100,"
      "tigers_sliding_per_100,most_often_wrong,times_wrong\n";
  for (const auto& [name, player] : players.by_name) {
    const MoveSummary& total = player.total;
    const auto [lost, drawn, won] = player.results;
    text += absl::StrJoin(std::tuple(FormatCsvText(name), player.games, won, drawn, lost,
                                     total.moves, total.Mistakes(), total.wins_thrown,
                                     total.draws_thrown, total.unproven, FormatRate(total)),
                          ",");
    for (const auto& phases : player.by_phase) {
      for (const MoveSummary& phase : phases) text += "," + FormatRate(phase);
    }
    const std::vector<TroubleSpot> spots = player.WorstSpots();
    text += spots.empty()
                ? ",,\n"
                : absl::StrCat(",", FormatFen(spots[0].position), ",", spots[0].times, "\n");
  }
  return text;
}

std::string PlayersAsJson(const Players& players) {
  std::string text;
  for (const auto& [name, player] : players.by_name) {
    const auto [lost, drawn, won] = player.results;
    Json json = {{"player", name}, {"games", player.games}, {"won", won},
                 {"drawn", drawn}, {"lost", lost},          {"all", SummaryAsJson(player.total)}};
    for (const Side side : {kGoats, kTigers}) {
      for (const bool is_sliding : {false, true}) {
        json[FormatSide(side)][FormatPhase(is_sliding)] =
            SummaryAsJson(player.by_phase[side][is_sliding]);
      }
    }
    Json& spots = json["most_often_wrong"] = Json::array();
    for (const TroubleSpot& spot : player.WorstSpots()) {
      spots.push_back({{"fen", FormatFen(spot.position)},
                       {"times", spot.times},
                       {"move", FormatMove(spot.played)},
                       {"best", FormatMove(spot.best)}});
    }
    text += Dump(json) + "\n";
  }
  return text;
}

}  // namespace baghchal
