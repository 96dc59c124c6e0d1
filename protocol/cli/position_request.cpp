#include "protocol/cli/position_request.h"

#include "engine/system/status_macros.h"
#include "protocol/io/output.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/tidy.h"

namespace baghchal {

absl::StatusOr<Game> PositionRequest::ToGame(const Rules& rules,
                                             std::optional<Move>* last_move) const {
  WrittenPosition start;
  ASSIGN_OR_RETURN(Game game,
                   ParseGame(SplitWords(position.empty() ? "startpos" : Tidy(JoinWords(position))),
                             rules, &start));
  if (!start.warning.empty()) PrintNote("warning: " + start.warning);
  if (last_move != nullptr) *last_move = start.last_move;
  RETURN_IF_ERROR(PlayMoves(game, SplitWords(Tidy(moves))));
  return game;
}

}  // namespace baghchal
