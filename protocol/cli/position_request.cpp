#include "protocol/cli/position_request.h"

#include <filesystem>

#include "engine/system/status_macros.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/normalise.h"
#include "protocol/os/output.h"

namespace baghchal {
namespace {

absl::Status CheckMeantAsPosition(const std::string& word) {
  if (IsMoveLike(word))
    return Refuse(Quoted(word), " is a move; give the moves in quotes, as in --moves \"c5 a1b2\"");
  std::error_code ignored;
  if (word != "startpos" && word != "fen" && std::filesystem::is_regular_file(word, ignored))
    return Refuse(Quoted(word), " is a file; analyse and diagram read one with --file");
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Game> PositionRequest::ToGame(const Rules& rules,
                                             std::optional<Move>* last_move) const {
  if (!position.empty()) RETURN_IF_ERROR(CheckMeantAsPosition(position[0]));
  WrittenPosition start;
  ASSIGN_OR_RETURN(
      Game game,
      ParseGame(SplitWords(position.empty() ? "startpos" : Normalise(JoinWords(position))), rules,
                &start));
  if (!start.warning.empty()) PrintNote("warning: " + start.warning);
  if (last_move != nullptr) *last_move = start.last_move;
  RETURN_IF_ERROR(PlayMoves(game, SplitWords(Normalise(moves))));
  return game;
}

}  // namespace baghchal
