#include "tuning/check/perft_check.h"

#include <algorithm>

#include "absl/strings/strip.h"
#include "engine/rules/perft.h"
#include "engine/system/status_macros.h"
#include "messages/check.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {
namespace {

constexpr std::chrono::seconds kWaitForPerft{2};

struct PerftAnswer {
  std::string total;
  std::vector<std::string> moves;  // From the lines "MOVE: COUNT", which an engine may leave out.
};

absl::StatusOr<PerftAnswer> AskForPerft(ProgramPlayer& player, const Game& game, int depth,
                                        Duration timeout) {
  PerftAnswer answer;
  const auto note_move = [&](Words words) {
    if (words.size() == 2 && words[0].ends_with(':'))
      answer.moves.emplace_back(absl::StripSuffix(words[0], ":"));
  };
  player.ForgetDialogue();
  const std::string commands = absl::StrCat(PositionCommand(game), "\ngo perft ", depth, "\n");
  ASSIGN_OR_RETURN(const std::vector<std::string> words,
                   player.Ask(commands, "nodes", timeout, note_move));
  answer.total = WordAfter(words, "nodes");
  return answer;
}

absl::Status CompareMoves(const Game& game, const std::vector<std::string>& listed) {
  std::vector<Move> moves;
  for (const std::string& text : listed) {
    const absl::StatusOr<Move> move = ParseLegalMove(game, text);
    if (!move.ok()) return msg::illegal_move_counted(move.status());
    moves.push_back(*move);
  }
  for (const Move move : game.LegalMoves()) {
    if (!listed.empty() && std::ranges::count(moves, move) == 0)
      return msg::perft_misses_move(FormatMove(move));
  }
  return absl::OkStatus();
}

}  // namespace

bool HasPerft(ProgramPlayer& player) { return AskForPerft(player, Game(), 1, kWaitForPerft).ok(); }

absl::Status ComparePerft(ProgramPlayer& player, Game& game, int depth, Duration timeout) {
  ASSIGN_OR_RETURN(const PerftAnswer answer, AskForPerft(player, game, depth, timeout));
  RETURN_IF_ERROR(CompareMoves(game, answer.moves));
  const std::string right = absl::StrCat(*Perft(game.position(), depth));
  if (answer.total == right) return absl::OkStatus();
  for (const Move move : depth > 1 ? game.LegalMoves() : MoveList()) {
    game.Play(move);
    RETURN_IF_ERROR(ComparePerft(player, game, depth - 1, timeout));
    game.Undo();
  }
  // Ask again, so that the report shows the dialogue for this position.
  RETURN_IF_ERROR(AskForPerft(player, game, depth, timeout).status());
  return msg::wrong_perft_count(Printable(answer.total), depth, right);
}

}  // namespace baghchal
