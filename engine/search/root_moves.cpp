#include "engine/search/root_moves.h"

#include <algorithm>
#include <utility>

namespace baghchal {
namespace {

bool HasMove(std::span<const Move> moves, Move move) {
  return std::ranges::find(moves, move) != moves.end();
}

std::vector<Symmetry> SharedSymmetries(const Game& game, std::span<const Move> moves) {
  std::vector<Symmetry> shared;
  for (const Symmetry symmetry : kSymmetries) {
    if (game.HasSymmetry(symmetry) &&
        std::ranges::all_of(moves, [&](Move move) { return HasMove(moves, symmetry(move)); })) {
      shared.push_back(symmetry);
    }
  }
  return shared;
}

}  // namespace

RootMoves ListRootMoves(const Game& game, std::span<const Move> search_moves, Random* random) {
  std::vector<Move> moves;
  for (const Move move : game.LegalMoves()) {
    if (search_moves.empty() || HasMove(search_moves, move)) moves.push_back(move);
  }
  if (random != nullptr) random->Shuffle(moves);

  const std::vector<Symmetry> symmetries = SharedSymmetries(game, moves);
  Game after = game.Branch();
  RootMoves roots;
  std::vector<Move> covered;
  for (const Move move : moves) {
    if (HasMove(covered, move)) continue;
    RootMove& root = roots.emplace_back();
    root.line.moves = {move};
    for (const Symmetry symmetry : symmetries) {
      if (HasMove(covered, symmetry(move))) continue;
      covered.push_back(symmetry(move));
      root.symmetries.push_back(symmetry);
    }
    after.Play(move);
    if (after.IsOver()) {
      root.tb_hit = {Winner(after.Status()) ? ExactValue::EndsIn(1) : ExactValue(), true};
    }
    after.Undo();
  }
  return roots;
}

int CountToCover(const RootMoves& moves, int line_count) {
  int count = 0;
  for (int lines = 0; lines < line_count && count < std::ssize(moves); ++count) {
    lines += static_cast<int>(moves[count].symmetries.size());
  }
  return count;
}

std::vector<Line> ExpandSymmetricLines(const RootMoves& moves, int line_count) {
  std::vector<Line> lines;
  for (const RootMove& root : moves) {
    for (const Symmetry& symmetry : root.symmetries) {
      if (std::ssize(lines) == line_count || root.line.depth == 0) return lines;
      Line& line = lines.emplace_back(root.line);
      line.trap_info = root.trap_info;
      line.is_symmetric_duplicate = &symmetry != &root.symmetries.front();
      for (Move& move : line.moves) move = symmetry(move);
      for (Move& move : line.trap_info.trap) move = symmetry(move);
    }
  }
  return lines;
}

}  // namespace baghchal
