#include "engine/tables/exact_values.h"

#include <algorithm>

#include "engine/rules/movegen.h"

namespace baghchal {
namespace {

ExactValue ExactValueOf(const TableValue& value, Side to_move) {
  if (value.outcome == Outcome::kDraw) return {};
  return {value.WinnerIf(to_move), value.plies.value_or(0)};
}

}  // namespace

std::optional<ExactValue> CriticalPosition::ValueOf(Move move) const {
  const auto found = std::ranges::find(moves, move, &ValuedMove::move);
  return found == moves.end() ? std::nullopt : std::optional(found->value);
}

bool CriticalPosition::IsMistake(Move move) const {
  const std::optional<ExactValue> after = ValueOf(move);
  return !after || after->winner != value.winner;
}

std::optional<CriticalPosition> WithValues(
    const Position& position,
    const std::function<std::optional<TableValue>(const Position&)>& probe) {
  const std::optional<TableValue> value = probe(position);
  if (!value) return std::nullopt;
  CriticalPosition critical = {position, ExactValueOf(*value, position.to_move())};
  for (const Move move : GenerateMoves(position)) {
    const std::optional<TableValue> after = probe(position.After(move));
    if (!after) return std::nullopt;
    critical.moves.push_back({move, ExactValueOf(after->OnePlyEarlier(), position.to_move())});
  }
  return critical;
}

}  // namespace baghchal
