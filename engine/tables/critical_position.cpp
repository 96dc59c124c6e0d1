#include "engine/tables/critical_position.h"

#include <algorithm>

#include "engine/rules/movegen.h"
#include "engine/tables/mistakes.h"

namespace baghchal {

std::optional<ExactValue> CriticalPosition::ValueOf(Move move) const {
  const auto found = std::ranges::find(moves, move, &ValuedMove::move);
  return found == moves.end() ? std::nullopt : std::optional(found->value);
}

bool CriticalPosition::IsMistake(Move move) const {
  const std::optional<ExactValue> after = ValueOf(move);
  return !after || baghchal::IsMistake(after->outcome, value.outcome);
}

bool CriticalPosition::HasMistake() const {
  return std::ranges::any_of(moves, [&](const ValuedMove& one) { return IsMistake(one.move); });
}

std::optional<CriticalPosition> WithValues(
    const Position& position,
    const std::function<std::optional<ExactValue>(const Position&)>& probe) {
  const std::optional<ExactValue> value = probe(position);
  if (!value) return std::nullopt;
  CriticalPosition critical = {position, *value};
  for (const Move move : GenerateMoves(position)) {
    const std::optional<ExactValue> after = probe(position.After(move));
    if (!after) return std::nullopt;
    critical.moves.push_back({move, after->OnePlyEarlier()});
  }
  return critical;
}

}  // namespace baghchal
