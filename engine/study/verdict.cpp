#include "engine/study/verdict.h"

namespace baghchal {

Verdict Verdict::Of(const Line& line, Side mover, int plies_played) {
  const Chances chances = line.chances.value_or(ChancesAt({}, line.score));
  Verdict verdict = {.proven = line.proven.has_value()};
  if (2 * chances.win > Chances::kCertain) verdict.winner = mover;
  if (2 * chances.loss > Chances::kCertain) verdict.winner = Opponent(mover);
  if (verdict.proven && IsMate(line.score))
    verdict.moves = (PliesToMate(line.score) - plies_played + 1) / 2;
  const int lead = mover == kGoats ? chances.win - chances.loss : chances.loss - chances.win;
  verdict.lean = static_cast<double>(lead) / Chances::kCertain;
  return verdict;
}

}  // namespace baghchal
