#include "protocol/formats/reports/reviewed_game.h"

#include <algorithm>

#include "engine/system/status_macros.h"
#include "protocol/formats/reports/review_pgn.h"

namespace baghchal {

std::vector<std::size_t> ReviewedGame::PliesToShow() const {
  std::vector<std::size_t> plies;
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    if (!shows_mistakes_only || moves[ply].mistake) plies.push_back(ply);
  }
  return plies;
}

absl::StatusOr<ReviewedGame> ReviewRecord(Engine& engine, GameRecord record, const Limits& limits,
                                          const std::function<bool()>& should_stop,
                                          PlyRange range) {
  const Game& game = record.game;
  ASSIGN_OR_RETURN(Review review, ReviewGame(engine, game, limits, should_stop, range));
  const std::size_t end = range.first + review.moves.size();
  const std::size_t end_of_opening = std::min(end, record.OpeningPlies());
  for (std::size_t ply = range.first; ply < end_of_opening; ++ply) {
    review.moves[ply - range.first].mistake.reset();
    review.moves[ply - range.first].reasons.clear();
  }
  if (review.moves.size() == game.moves().size())
    return ReviewedGame{std::move(review), WithoutReview(std::move(record))};
  Game part(game.positions()[range.first], game.rules());
  for (std::size_t ply = range.first; ply < end; ++ply) part.Play(game.moves()[ply]);
  return ReviewedGame{std::move(review), {std::move(part)}};
}

}  // namespace baghchal
