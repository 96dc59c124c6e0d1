#include "tuning/rating/ladder.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_split.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

constexpr const char* kLevelsTable =
#include "levels.tsv.inc"
    ;

std::vector<RatedLevel> ReadLadder() {
  std::vector<RatedLevel> ladder;
  for (const auto row : absl::StrSplit(kLevelsTable, '\n')) {
    // The levels easy, medium and hard are not on the ladder, and their rows have no third cell.
    const std::vector<std::string> cells = SplitWords(std::string(row));
    if (cells.size() < 3 || cells[0] == "level") continue;
    const Level level = cells[0] == "max" ? Level::kMax : Rung(std::stoi(cells[0]));
    ladder.push_back({"level " + cells[0], level, std::stoi(cells[1]), std::stoi(cells[2])});
  }
  return ladder;
}

const RatedLevel& NearestLevel(double rating) {
  return *std::ranges::min_element(
      Ladder(), {}, [&](const RatedLevel& level) { return std::abs(level.rating - rating); });
}

}  // namespace

const std::vector<RatedLevel>& Ladder() {
  static const std::vector<RatedLevel> kLadder = ReadLadder();
  return kLadder;
}

void LadderRating::Add(int opponent, Outcome outcome) {
  const RatedLevel& level = Ladder()[opponent];
  const double own_lead = side_ == kGoats ? level.goats_lead : -level.goats_lead;
  games_.push_back({level.rating - own_lead, static_cast<int>(outcome) / 2.0});
  last_opponent_ = opponent;
}

Estimate LadderRating::rating() const {
  // One extra draw, as a prior, keeps the rating finite if every game was won or lost.
  std::vector<RatedGame> games = games_;
  games.push_back({static_cast<double>(Ladder()[last_opponent_].rating), 0.5});
  return PerformanceRating(games);
}

int LadderRating::NextOpponent() const {
  return static_cast<int>(&NearestLevel(rating().value) - Ladder().data());
}

std::string DescribeStrength(const Estimate& rating) {
  constexpr int kHalfAStep = 75;
  constexpr int kWidestUsefulMargin = 200;
  const bool is_rough = rating.margin > kWidestUsefulMargin;
  const double gap = is_rough ? *rating.margin : kHalfAStep;
  if (rating.value + gap < Ladder().front().rating) return "below " + Ladder().front().name;
  if (rating.value - gap > Ladder().back().rating) return "above " + Ladder().back().name;
  if (is_rough) return "?";
  return NearestLevel(rating.value).name;
}

}  // namespace baghchal
