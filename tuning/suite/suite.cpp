#include "tuning/suite/suite.h"

#include <mutex>

#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/match/referee/referee.h"
#include "tuning/players/identify.h"
#include "tuning/players/program_player.h"
#include "tuning/suite/positions/suite_file.h"
#include "tuning/suite/suite_report.h"

namespace baghchal {
namespace {

absl::StatusOr<Move> MoveIn(const Position& position, Player& player, const Limits& limits,
                            const MatchSettings& settings, SearchCost& cost) {
  const Game game(position);
  const Duration timeout =
      limits.move_time ? *limits.move_time + settings.margin : settings.move_timeout;
  RETURN_IF_ERROR(player.NewGame(settings.seed));
  ASSIGN_OR_RETURN(const Answer answer, player.Think(game, limits, timeout));
  cost = answer.cost;
  return LegalMoveIn(answer, game);
}

// As in a match, it fails if the engine cannot be started, or started again after a forfeit.
absl::Status Attempt(const Position& position, Player& player, const EngineSpec& spec,
                     const MatchSettings& settings, absl::StatusOr<Move>& move, SearchCost& cost) {
  RETURN_IF_ERROR(player.Start());
  move = MoveIn(position, player, spec.limits.ToLimits(), settings, cost);
  if (move.ok()) return absl::OkStatus();
  PrintToStderr("Forfeit by " + Printable(spec.name) + " on " + FormatFen(position) + ": " +
                MessageOf(move.status()));
  PrintErrorOutput(spec.name, player.Kill());
  return player.Start();
}

}  // namespace

absl::Status RunSuite(const std::string& path, const MatchRequest& request, DialogueLog& log) {
  SuiteResult result = {.engines = request.settings.engines};
  ASSIGN_OR_RETURN(result.positions, ReadSuite(path, [&] {
                     return OpenRefereeTables(request.tables, Rules(), /*needed=*/true);
                   }));
  DropRepeats(result.positions);
  RETURN_IF_ERROR(IdentifyEngines(result.engines, Rules(), log));
  const std::vector<EngineSpec>& specs = result.engines;
  const int count = static_cast<int>(result.positions.size());
  result.moves.assign(specs.size(), std::vector<absl::StatusOr<Move>>(count));
  result.efforts.resize(specs.size());

  std::vector<Lineup> players(request.concurrency);  // By thread, then engine.
  for (Lineup& own : players) own = MakePlayers(specs, Rules(), log);
  std::mutex mutex;
  int done = 0;
  ProgressBar bar("Positions");
  // The engines take turns, so that a busy spell on the machine affects them alike.
  RETURN_IF_ERROR(TryParallelFor(count, request.concurrency, [&](int index, int thread) {
    for (std::size_t engine = 0; engine < specs.size(); ++engine) {
      SearchCost cost;
      RETURN_IF_ERROR(Attempt(result.positions[index].position, *players[thread][engine],
                              specs[engine], request.settings, result.moves[engine][index], cost));
      const std::lock_guard lock(mutex);
      result.efforts[engine].Add(cost);
    }
    const std::lock_guard lock(mutex);
    bar.Show(++done / static_cast<double>(count));
    return absl::OkStatus();
  }));
  PrintLine(request.json ? SuiteAsJson(result) : SuiteAsText(result));
  return absl::OkStatus();
}

}  // namespace baghchal
