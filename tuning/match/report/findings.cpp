#include "tuning/match/report/findings.h"

#include "engine/rules/symmetry.h"
#include "protocol/formats/reports/viewer.h"

namespace baghchal {
namespace {

std::string DescribeClock(const GameResult& result, Side side) {
  if (!result.record) return "";
  std::optional<std::chrono::microseconds> left;
  result.ForEachMoveBy(side,
                       [&](std::size_t ply) { left = CommentOnMove(*result.record, ply).clock; });
  const std::string limits = result.record->Tag(absl::StrCat(PlayerTag(side), "Limits"));
  return absl::StrCat("It had made ", Counted(result.MovesBy(side), "move"),
                      limits.empty() ? "" : " at " + limits,
                      left ? ", and had " + DescribeTime(*left) + " on its clock" : "", ".");
}

}  // namespace

void Findings::Add(const LeagueGame& game, const ReviewedGame* review) {
  const GameResult& result = game.result;
  const GameId id = {game.match, result.fixture.number};
  const std::optional<std::size_t> losing_ply =
      review != nullptr ? LosingPly(*review) : std::nullopt;
  games[id] = {result.fixture.engines, result.winner, result.moves_played, result.forfeit,
               losing_ply ? MoveText(*review, *losing_ply) : ""};

  for (const Side side : {kGoats, kTigers}) {
    EngineFindings& engine = engines[result.fixture.engines[side]];
    if (result.IsForfeitBy(side) && engine.forfeits.size() < EngineFindings::kMostForfeits)
      engine.forfeits[id] = {result.reason, DescribeClock(result, side), result.error_output};
    if (review == nullptr) continue;
    engine.review.Add(*review, side);
    result.ForEachMoveBy(side, [&](std::size_t ply) {
      const Position& position = result.record->game.positions()[ply];
      engine.effort[position.IsSlidingPhase()].Add(CommentOnMove(*result.record, ply).cost);
      if (review->moves[ply].mistake)
        engine.first_mistakes.try_emplace(LeastIdentity(position), id, ply);
    });
  }
}

}  // namespace baghchal
