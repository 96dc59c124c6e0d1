#include "protocol/formats/reports/diagram.h"
#include "engine/study/review.h"
#include "engine/system/status_macros.h"
#include "messages/shell.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/input.h"

namespace baghchal {
namespace {

absl::StatusOr<Game> GameOf(const DiagramRequest& request, const Rules& rules,
                            std::optional<Move>& last_move) {
  if (!request.file) return request.position.ToGame(rules, &last_move);
  ASSIGN_OR_RETURN(const GameRecord record, ReadOneGame(*request.file, rules));
  return record.game;
}

absl::Status AddValues(Settings settings, const Game& game, Diagram& diagram) {
  if (game.IsOver()) return absl::OkStatus();
  SearchRequest search = {
      .limits = settings.search.limits, .lines = MoveList::kCapacity, .traps = false};
  if (search.limits.IsInfinite()) search.limits.nodes = 10 * kStudyNodes;
  RETURN_IF_ERROR(settings.Load(PrintToStderr));
  ASSIGN_OR_RETURN(const std::unique_ptr<Engine> engine, Engine::Create(settings.engine));
  ASSIGN_OR_RETURN(const Report report, engine->Search(game, search));
  const Side side = game.position().to_move();
  for (const Line& line : report.lines) {
    const Assessment assessment = Assessment::Of(line, side);
    diagram.values.push_back({line.moves.front(), assessment.For(side), assessment.proven()});
  }
  return absl::OkStatus();
}

}  // namespace

CommandResult RunDiagram(const Settings& settings, const DiagramRequest& request) {
  std::optional<Move> last_move;
  ASSIGN_OR_RETURN(Game game, GameOf(request, settings.rules, last_move));
  if (request.ply > std::ssize(game.moves()))
    return msg::no_such_ply(*request.ply, game.moves().size());
  if (request.ply) game.UndoTo(*request.ply);

  Diagram diagram = DiagramOf(game);
  if (game.moves().empty()) diagram.last_move = last_move;
  diagram.caption = request.caption;
  for (const std::string& text : SplitWords(JoinWords(request.arrows))) {
    ASSIGN_OR_RETURN(const Move move, ParseMove(text));
    diagram.arrows.push_back({move.IsNone() ? Move::Placement(move.to) : move});
  }
  if (request.values) RETURN_IF_ERROR(AddValues(settings, game, diagram));
  PrintLine(DrawDiagram(diagram));
  return kExitDone;
}

}  // namespace baghchal
