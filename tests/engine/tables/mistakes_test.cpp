#include "engine/tables/mistakes.h"

#include <gmock/gmock.h>

#include "engine/study/explanation.h"
#include "engine/system/random.h"
#include "tests/support/games.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

// A direct transcription of the definition in mistakes.h.
Outcome SlowOutcomeOf(const Tablebase& tables, Game game, Move move) {
  game.Play(move);
  if (game.Status() == GameStatus::kRepetition) return Outcome::kDraw;
  const Outcome outcome = Reversed(tables.Probe(game.position(), BlockedGoats::kDraw)->outcome);
  for (const Move reply : game.LegalMoves()) {
    Game later = game;
    later.Play(reply);
    if (outcome == Outcome::kWin && later.Status() == GameStatus::kRepetition)
      return Outcome::kDraw;
  }
  return outcome;
}

bool IsMistakeSlowly(const Tablebase& tables, Game game, std::size_t ply) {
  if (ply + 1 == game.moves().size() && game.Status() == GameStatus::kMoveLimit) return false;
  const Move played = game.moves()[ply];
  game.UndoTo(ply);
  return std::ranges::any_of(game.LegalMoves(), [&](Move other) {
    return SlowOutcomeOf(tables, game, other) > SlowOutcomeOf(tables, game, played);
  });
}

// The players often take their last move back, so that positions repeat.
Game ShufflingGame(Random& random, const Rules& rules) {
  Game game = GameFrom("GGGGG/GG1TG/G1TGG/TGGGT/GGGGG g 0 1", rules);
  while (!game.IsOver() && game.moves().size() < 30) {
    Move move = random.Pick(game.LegalMoves());
    if (game.moves().size() >= 2 && random.Chance(0.7)) {
      const Move last = game.moves()[game.moves().size() - 2];
      if (game.IsLegal({last.to, last.from})) move = {last.to, last.from};
    }
    game.Play(move);
  }
  return game;
}

TEST(Mistakes, AreTheSameByTheDefinitionInAReviewAndInAnExplanation) {
  const auto tables = OpenTestTables();
  const auto engine = Engine::Create({.tablebase = tables}).value();
  Random random(1);
  std::map<GameStatus, int> endings;
  int mistakes = 0;
  for (int i = 0; i < 60; ++i) {
    const Game game = ShufflingGame(
        random, {.repetition = i % 6 == 0 ? Repetition::kForbidden : Repetition::kDraw,
                 .move_limit = i % 3 == 1 ? 8 : 0});
    ++endings[game.Status()];
    const auto judged = JudgeMoves(*tables, game, 0, game.moves().size());
    const Review review = ReviewGame(*engine, game, {.depth = 1}).value();
    Game before(game.start(), game.rules());
    for (std::size_t ply = 0; const Move move : game.moves()) {
      const bool expected = IsMistakeSlowly(*tables, game, ply);
      ASSERT_EQ(judged[ply].value().is_mistake(), expected) << i << ", ply " << ply;
      ASSERT_EQ(review.moves[ply].mistake.has_value(), expected);
      if (i < 12) {
        ASSERT_EQ(ExplainMove(*engine, before, move, {.depth = 1})->mistake.has_value(), expected);
      }
      mistakes += expected ? 1 : 0;
      before.Play(move);
      ++ply;
    }
  }
  EXPECT_GT(mistakes, 100);
  EXPECT_GT(endings[GameStatus::kRepetition], 5);
  EXPECT_GT(endings[GameStatus::kMoveLimit], 5);
}

TEST(Mistakes, ARepetitionCountsOnlyIfThePlayersStopThere) {
  Game game = GameFrom(
      "GGGGG/GG1TG/G1TGG/TGGGT/GGGGG g 0 1 moves b4b3 c3c4 b3b4 c4c3 b4b3 c3c4 b5b4 c4c3 b4b5");
  ASSERT_EQ(game.Status(), GameStatus::kRepetition);
  EXPECT_THAT(JudgeMoves(*OpenTestTables(), game, 8, 9)[0]->best_moves,
              testing::Contains(MoveFrom("c5b5")));
  game.Play(game.LegalMoves()[0]);
  EXPECT_FALSE(JudgeMoves(*OpenTestTables(), game, 8, 9)[0]->is_mistake());
}

}  // namespace

}  // namespace baghchal
