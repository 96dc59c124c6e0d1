#include "engine/search/replies.h"

#include <algorithm>

namespace baghchal {

std::optional<ReplyCount> CountReplies(const SearchContext& context, ThreadData& thread_data,
                                       Move move, int depth) {
  Game game = context.game;
  game.Play(move);
  if (game.IsOver()) return ReplyCount{};
  AlphaBeta search({game, context.limits, context.tt, context.supervisor, context.network, nullptr,
                    context.parameters},
                   thread_data);
  search.AllowAbort();

  bool is_proven = true;
  const auto loses = [&](Move reply) {
    Game after = game.Branch();
    after.Play(reply);
    if (after.IsOver()) return Winner(after.Status()) == context.game.position().to_move();
    const std::optional<TablebaseHit> known =
        context.prober ? context.prober->Probe(after.position(), 2, after.quiet_plies())
                       : std::nullopt;
    is_proven &= known && known->is_proven;
    if (known && (known->is_proven || !after.position().IsSlidingPhase()))
      return known->value.outcome == Outcome::kWin;
    return search.SearchRootMove(reply, 0, depth, Window{-kEvenChance}.Null()) <= -kEvenChance;
  };
  const MoveList replies = game.LegalMoves();
  const auto losing = static_cast<int>(std::ranges::count_if(replies, loses));
  search.FlushNodes();
  if (search.aborted()) return std::nullopt;
  return ReplyCount{replies.size(), losing, is_proven};
}

}  // namespace baghchal
