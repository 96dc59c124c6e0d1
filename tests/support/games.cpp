#include "tests/support/games.h"

#include <algorithm>

#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {

Game GameFrom(const std::string& text, const Rules& rules) {
  return ParseGame(SplitWords(text), rules).value();
}

Move MoveFrom(const std::string& text) { return ParseMove(text).value(); }

std::vector<std::string> SortedMoveTexts(const MoveList& moves) {
  std::vector<std::string> texts;
  for (const Move move : moves) texts.push_back(FormatMove(move));
  std::ranges::sort(texts);
  return texts;
}

Game RandomGame(Random& random, const Rules& rules) {
  Game game(Position(), rules);
  while (!game.IsOver()) {
    const MoveList moves = game.LegalMoves();
    const Move move = random.Pick(moves);
    if (!move.IsJump() || random.Chance(0.3)) game.Play(move);
  }
  return game;
}

std::vector<Position> RandomPositions(std::uint64_t seed, int games) {
  Random random(seed);
  std::vector<Position> positions;
  for (int i = 0; i < games; ++i) {
    const Game game = RandomGame(random);
    positions.insert(positions.end(), game.positions().begin(), game.positions().end());
  }
  return positions;
}

}  // namespace baghchal
