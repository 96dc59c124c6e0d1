#include "protocol/cli/position_request.h"

#include <filesystem>

#include "engine/system/status_macros.h"
#include "messages/shell.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/normalise.h"
#include "protocol/os/output.h"

namespace baghchal {
namespace {

absl::Status CheckMeantAsPosition(const std::string& word) {
  if (IsMoveLike(word)) return msg::move_as_position(Printable(word));
  std::error_code ignored;
  if (word != "startpos" && word != "fen" && std::filesystem::is_regular_file(word, ignored))
    return msg::file_as_position(Printable(word));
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
  if (!start.warning.ok()) PrintWarning(start.warning);
  if (last_move != nullptr) *last_move = start.last_move;
  RETURN_IF_ERROR(PlayMoves(game, SplitWords(Normalise(moves))));
  return game;
}

}  // namespace baghchal
