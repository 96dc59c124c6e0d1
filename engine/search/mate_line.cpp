#include "engine/search/mate_line.h"

namespace baghchal {
namespace {

// The distance to mate from the game's last position, if it is known without a search.
std::optional<int> KnownPliesToMate(const SearchContext& context, const Game& game, int at_most) {
  const Position& position = game.position();
  if (game.IsOver()) return Winner(game.Status()) ? std::optional(0) : std::nullopt;
  if (at_most == 0) return std::nullopt;
  const auto value = context.prober ? context.prober->RawValue(position) : std::nullopt;
  if (value && (value->plies || value->outcome == Outcome::kDraw)) return value->plies;
  if (CanCaptureFifthGoat(position)) return 1;
  const std::optional<TranspositionTable::Entry> entry = context.tt.Probe(position, 0);
  if (!entry || !IsMate(entry->score)) return std::nullopt;
  const bool is_proof = entry->bound == Bound::kExact ||
                        entry->bound == (entry->score > 0 ? Bound::kLower : Bound::kUpper);
  return is_proof ? std::optional(PliesToMate(entry->score)) : std::nullopt;
}

}  // namespace

void CompleteMateLine(const SearchContext& context, Line& line) {
  if (!IsMate(line.score) || std::ssize(line.moves) >= PliesToMate(line.score)) return;
  Game game = context.game.Branch();
  for (const Move move : line.moves) game.Play(move);
  while (std::ssize(line.moves) < PliesToMate(line.score) && !game.IsOver()) {
    const int left = PliesToMate(line.score) - static_cast<int>(line.moves.size()) - 1;
    // The winner moves last, so two distances of equal parity have the same winner.
    Move next{};
    int longest = -1;
    for (const Move move : game.LegalMoves()) {
      game.Play(move);
      const int plies = KnownPliesToMate(context, game, left).value_or(-1);
      game.Undo();
      if (plies <= longest || plies > left || (left - plies) % 2 != 0) continue;
      next = move;
      longest = plies;
      if (longest == left) break;
    }
    if (next.IsNone()) return;
    game.Play(line.moves.emplace_back(next));
  }
}

}  // namespace baghchal
