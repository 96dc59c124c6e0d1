#include "protocol/api/block_plans.h"

#include "engine/study/block_planner.h"
#include "engine/system/status_macros.h"
#include "protocol/api/game_json.h"

namespace baghchal {
namespace {

absl::Status PlanMove(const JsonInput& request, const Game& game, BlockPlanner& planner) {
  ASSIGN_OR_RETURN(const std::optional<Move> candidate, MoveOf(request, "candidate", game));
  if (candidate) {
    planner.ProveBest(game, *candidate);
  } else {
    planner.ProveNoneBetter(game.position());
  }
  return absl::OkStatus();
}

// The values of the whole game are planned at once, so that the later parts need no batches for
// them.
absl::Status PlanReview(const JsonInput& request, const Game& game, BlockPlanner& planner,
                        const std::function<bool()>& should_stop) {
  ASSIGN_OR_RETURN(const PlyRange range, RangeOf(request, game));
  planner.ProveMistakes(game, 0, game.moves().size());
  return planner.ProveReasons(game, range.first, *range.end, should_stop);
}

absl::Status PlanExplanation(const JsonInput& request, Game game, BlockPlanner& planner,
                             const std::function<bool()>& should_stop) {
  ASSIGN_OR_RETURN(const std::optional<Move> move, MoveOf(request, "move", game));
  if (!move) return absl::OkStatus();
  const std::size_t ply = game.moves().size();
  game.Play(*move);
  planner.ProveMistakes(game, ply, ply + 1);
  return planner.ProveReasons(game, ply, ply + 1, should_stop);
}

}  // namespace

absl::StatusOr<std::string> PlanBlocks(const std::string& name, const JsonInput& request,
                                       Engine& engine, const std::function<bool()>& should_stop) {
  ASSIGN_OR_RETURN(const Game game, GameOf(request));
  const Tablebase* tablebase = engine.TablebaseFor(game);
  if (tablebase == nullptr) return Dump({{"blocks", Json::array()}, {"exact", false}});

  const BlockedGoats rule = game.rules().blocked_goats;
  BlockPlanner planner(engine, *tablebase, rule);
  if (name == "move") RETURN_IF_ERROR(PlanMove(request, game, planner));
  if (name == "replies") planner.PrepareForReplies(game);
  if (name == "values") planner.ProveEveryMove(game);
  if (name == "review") RETURN_IF_ERROR(PlanReview(request, game, planner, should_stop));
  if (name == "explain") RETURN_IF_ERROR(PlanExplanation(request, game, planner, should_stop));

  Json blocks = Json::array();
  for (const auto& [table, number] : planner.blocks())
    blocks.push_back({{"table", table.FileName()}, {"number", number}});
  return Dump({{"blocks", blocks},
               {"exact", tablebase->HasWholeGame(rule) && AreTablesExact(game.rules())}});
}

}  // namespace baghchal
