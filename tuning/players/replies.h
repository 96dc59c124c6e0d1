// Parses an engine's output. Each function ignores lines of other kinds.
#pragma once

#include <optional>
#include <string>

#include "engine/eval/score.h"
#include "protocol/formats/records/move_comment.h"
#include "tuning/players/engine_spec.h"

namespace baghchal {

struct Answer {
  std::string move;               // As the engine wrote it.
  std::optional<Score> score;     // The last one that was exact, and not a bound.
  SearchCost cost;                // If there is a score, its depth is that of the score.
  std::optional<int> last_depth;  // The last one that any line named.
  bool used_tables = false;
  std::vector<std::string> pv;  // As the engine wrote it, with whatever followed on its line.
};

// Whether the word after "bestmove" says that there is none.
inline bool NamesNoMove(std::string_view word) {
  return IsOneOf(word, {"none", "(none)", "0000", ""});
}
// The move that an engine has answered with in a game that is not over, if it is legal.
absl::StatusOr<Move> LegalMoveIn(const Answer& answer, const Game& game);

// An "id name" or an "option" line.
void ReadHandshake(Words words, EngineInfo& info);
// What an "info" line says of the move of this rank, which is 1 for the best. The nodes are read
// from a line of any rank.
void ReadInfo(Words words, bool is_ugi, Answer& answer, int rank = 1);
// What follows "error:", or "".
std::string ErrorIn(Words words);

}  // namespace baghchal
