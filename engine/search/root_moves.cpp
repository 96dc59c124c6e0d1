#include "engine/search/root_moves.h"

#include <algorithm>

#include "absl/algorithm/container.h"

namespace baghchal {

RootMoves ListRootMoves(const Game& game, std::span<const Move> search_moves, Random* random) {
  std::vector<Move> moves;
  for (const Move move : game.LegalMoves()) {
    if (search_moves.empty() || absl::c_linear_search(search_moves, move)) moves.push_back(move);
  }
  if (random != nullptr) random->Shuffle(moves);

  std::vector<Symmetry> symmetries(kSymmetries.begin(), kSymmetries.end());
  std::erase_if(symmetries, [&](Symmetry symmetry) {
    return !game.HasSymmetry(symmetry) || !std::ranges::all_of(moves, [&](Move move) {
      return absl::c_linear_search(moves, symmetry(move));
    });
  });
  Game after = game.Branch();
  RootMoves roots;
  std::vector<Move> covered;
  for (const Move move : moves) {
    if (absl::c_linear_search(covered, move)) continue;
    RootMove& root = roots.emplace_back();
    root.line.moves = {move};
    for (const Symmetry symmetry : symmetries) {
      if (absl::c_linear_search(covered, symmetry(move))) continue;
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
