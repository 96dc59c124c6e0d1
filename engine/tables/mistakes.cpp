#include "engine/tables/mistakes.h"

namespace baghchal {
namespace {

bool GoesOnPastRepetition(const Game& game) {
  Game replay = game.AtStart();
  for (const Move move : game.moves()) {
    if (replay.Occurrences(replay.position()) >= kOccurrencesToDraw) return true;
    replay.Play(move);
  }
  return false;
}

// Walks through a game from one ply on, and judges each move.
class MoveJudge {
 public:
  MoveJudge(const Tablebase& tables, const Game& game, std::size_t ply,
            const std::function<bool()>& give_up)
      : tables_(tables), game_(game), give_up_(give_up), replay_(game) {
    replay_.UndoTo(ply);
    stored_ = Probe(replay_.position());
  }

  std::optional<JudgedMove> JudgeNext() {
    const Move move = game_.moves()[replay_.moves().size()];
    const std::optional<ExactValue> before = stored_;
    stored_ = Probe(replay_.position().After(move));
    std::optional<JudgedMove> judged =
        before && stored_ ? Judge(move, *before, *stored_) : std::nullopt;
    replay_.Play(move);
    return judged;
  }

 private:
  std::optional<ExactValue> Probe(const Position& position) const {
    return tables_.Probe(position, game_.rules().blocked_goats, give_up_);
  }

  // Corrects `stored`, the tables' value of the position after the move, for a repetition.
  ExactValue WithRepetition(Move move, ExactValue stored) const {
    if (!repetition_counts_ || stored.outcome == Outcome::kDraw) return stored;
    if (replay_.DrawsByRepetition(move)) return {};
    Game after = replay_.Branch();
    after.Play(move);
    return stored.outcome == Outcome::kLoss && after.CanDrawByRepetition() ? ExactValue() : stored;
  }

  std::optional<JudgedMove> Judge(Move move, ExactValue stored_before,
                                  ExactValue stored_after) const {
    JudgedMove judged = {WithRepetition(move, stored_after)};
    if (replay_.moves().size() + 1 == game_.moves().size() && game_.IsOver()) {
      judged.after = Winner(game_.Status()) ? ExactValue::EndsIn(0) : ExactValue();
      if (game_.Status() == GameStatus::kMoveLimit) return judged;
    }
    // The other moves seldom need a probe, since only a repetition can beat the stored value.
    const Outcome played = Reversed(judged.after.outcome);
    const bool can_escape =
        played == Outcome::kLoss && repetition_counts_ && replay_.CanDrawByRepetition();
    if (!IsMistake(played, stored_before.outcome) && !can_escape) return judged;

    for (const Move other : replay_.LegalMoves()) {
      const std::optional<ExactValue> stored = Probe(replay_.position().After(other));
      if (!stored) return std::nullopt;
      const ExactValue value = WithRepetition(other, *stored).OnePlyEarlier();
      if (other == move || !IsMistake(played, value.outcome) || value.outcome < judged.best.outcome)
        continue;
      if (value.outcome > judged.best.outcome) judged.best_moves.clear();
      if (judged.best_moves.empty() || value.SortKey() > judged.best.SortKey()) judged.best = value;
      judged.best_moves.push_back(other);
    }
    return judged;
  }

  const Tablebase& tables_;
  const Game& game_;
  const std::function<bool()>& give_up_;
  const bool repetition_counts_ = !GoesOnPastRepetition(game_);
  Game replay_;                       // The game up to the move that is judged next.
  std::optional<ExactValue> stored_;  // The tables' value of replay_'s last position.
};

}  // namespace

std::vector<std::optional<JudgedMove>> JudgeMoves(const Tablebase& tables, const Game& game,
                                                  std::size_t first, std::size_t end,
                                                  const std::function<bool()>& give_up) {
  MoveJudge judge(tables, game, first, give_up);
  std::vector<std::optional<JudgedMove>> moves(end - first);
  for (std::optional<JudgedMove>& move : moves) move = judge.JudgeNext();
  return moves;
}

}  // namespace baghchal
