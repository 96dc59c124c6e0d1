#include "engine/study/assessment.h"

namespace baghchal {

Assessment Assessment::Of(const Line& line, Side mover, int plies_played) {
  const Chances chances = line.chances.value_or(ChancesAt({}, line.score));
  Assessment assessment;
  if (2 * chances.win > Chances::kCertain) assessment.winner = mover;
  if (2 * chances.loss > Chances::kCertain) assessment.winner = Opponent(mover);
  if (line.proven) {
    assessment.exact = {plies_played % 2 == 0 ? *line.proven : Reversed(*line.proven)};
    if (IsMate(line.score)) assessment.exact->plies = PliesToMate(line.score) - plies_played;
  }
  const int lead = mover == kGoats ? chances.win - chances.loss : chances.loss - chances.win;
  assessment.lean = static_cast<double>(lead) / Chances::kCertain;
  return assessment;
}

void Assessment::NoteMoveLimit(const Rules& rules, int quiet_plies) {
  const int plies = exact ? exact->plies.value_or(kLongestWin) : kLongestWin;
  limit_may_draw = winner && plies > 0 && rules.IsPastLimit(quiet_plies + plies - 1);
}

}  // namespace baghchal
