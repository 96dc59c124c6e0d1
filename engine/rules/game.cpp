#include "engine/rules/game.h"

#include <algorithm>
#include <cassert>

#include "engine/rules/movegen.h"

namespace baghchal {

Game::Game(const Position& start, const Rules& rules, const MoveCounters& counters)
    : rules_(rules),
      start_counters_(counters),
      positions_{start},
      quiet_plies_(counters.quiet_plies) {
  if (start.IsSlidingPhase()) occurrences_[start.Identity()] = 1;
}

GameStatus Game::Status() const {
  const bool can_move =
      rules_.repetition == Repetition::kDraw ? HasMoves(position()) : !LegalMoves().empty();
  return StatusOf(position(), rules_, can_move, Occurrences(position()), quiet_plies_);
}

MoveList Game::LegalMoves() const {
  if (position().captured() == kCapturesToWin) return {};
  if (rules_.repetition == Repetition::kDraw) return GenerateMoves(position());
  MoveList moves;
  ForEachMove(position(), [&](Move move) {
    if (Occurrences(position().After(move)) == 0) moves.push_back(move);
  });
  return moves;
}

bool Game::IsLegal(Move move) const { return std::ranges::count(LegalMoves(), move) > 0; }

void Game::Play(Move move) {
  positions_.push_back(position().After(move));
  moves_.push_back(move);
  if (position().IsSlidingPhase()) ++occurrences_[position().Identity()];
  quiet_plies_ = IsQuiet(move) ? quiet_plies_ + 1 : 0;
}

void Game::Undo() {
  assert(!moves_.empty());
  Forget(position());
  positions_.pop_back();
  moves_.pop_back();
  if (--quiet_plies_ < 0) RecountQuietPlies();
}

void Game::UndoTo(std::size_t plies) {
  if (plies >= moves_.size()) return;
  for (const Position& position : positions().subspan(plies + 1)) Forget(position);
  quiet_plies_ -= static_cast<int>(moves_.size() - plies);
  positions_.resize(plies + 1);
  moves_.resize(plies);
  if (quiet_plies_ < 0) RecountQuietPlies();
}

void Game::Forget(const Position& position) {
  if (!position.IsSlidingPhase()) return;
  const auto count = occurrences_.find(position.Identity());
  if (--count->second == 0) occurrences_.erase(count);
}

void Game::RecountQuietPlies() {
  quiet_plies_ = std::find_if_not(moves_.rbegin(), moves_.rend(), IsQuiet) - moves_.rbegin();
  if (quiet_plies_ == std::ssize(moves_)) quiet_plies_ += start_counters_.quiet_plies;
}

Game Game::Branch() const {
  Game branch(position(), rules_, {.quiet_plies = quiet_plies_});
  branch.occurrences_.clear();
  branch.trunk_ = this;
  return branch;
}

int Game::Occurrences(const Position& position) const {
  const int in_trunk = trunk_ == nullptr ? 0 : trunk_->Occurrences(position);
  if (position.IsSlidingPhase()) {
    const auto found = occurrences_.find(position.Identity());
    return in_trunk + (found == occurrences_.end() ? 0 : found->second);
  }
  // Each goat move shrinks the hand, so a position of the placement phase fits only one ply.
  const int ply =
      2 * (start().in_hand() - position.in_hand()) + start().to_move() - position.to_move();
  const bool is_here = ply >= 0 && ply < std::ssize(positions_) && positions_[ply] == position;
  return is_here ? 1 : in_trunk;
}

bool Game::DrawsByRepetition(Move move) const {
  return Occurrences(position().After(move)) + 1 >= kOccurrencesToDraw;
}

bool Game::CanDrawByRepetition() const {
  return position().IsSlidingPhase() &&
         std::ranges::any_of(LegalMoves(), [&](Move move) { return DrawsByRepetition(move); });
}

bool Game::HasRepeated() const {
  return std::ranges::any_of(RepeatablePositions(),
                             [&](const Position& past) { return Occurrences(past) > 1; });
}

bool Game::HasSymmetry(Symmetry symmetry) const {
  if (symmetry == Symmetry()) return true;
  if (symmetry(position()) != position()) return false;
  // While goats are being placed, nothing can repeat.
  return !position().IsSlidingPhase() ||
         std::ranges::all_of(RepeatablePositions(), [&](const Position& past) {
           return Occurrences(symmetry(past)) == Occurrences(past);
         });
}

}  // namespace baghchal
