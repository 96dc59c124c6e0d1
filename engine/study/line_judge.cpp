#include "engine/study/line_judge.h"

#include <algorithm>
#include <map>

#include "engine/rules/movegen.h"

namespace baghchal {

std::optional<ExactValue> LineJudge::LookUp(const Position& position) {
  const BlockedGoats rule = game_.rules().blocked_goats;
  if (HasEnded(position)) {
    const bool is_lost = position.captured() == kCapturesToWin ||
                         Winner(StatusWithoutMoves(position.to_move(), rule));
    return is_lost ? ExactValue::EndsIn(0) : ExactValue();
  }
  if (tablebase_ == nullptr) return std::nullopt;
  const auto [entry, is_new] = probed_.try_emplace(position.Identity());
  if (is_new) entry->second = tablebase_->Probe(position, rule, give_up_);
  return entry->second;
}

Score LineJudge::Estimate(const Position& position) const {
  return HasEnded(position) ? kMate : -engine_.Evaluate(position);
}

Outcome LineJudge::OutcomeOf(const Position& position) {
  if (const std::optional<ExactValue> known = LookUp(position)) return Reversed(known->outcome);
  guesses_.push_back(position);
  const Score score = Estimate(position);
  if (score >= kEvenChance) return Outcome::kWin;
  return score >= -kEvenChance ? Outcome::kDraw : Outcome::kLoss;
}

bool LineJudge::Keeps(const Position& position, Outcome outcome, bool relied_on) {
  const std::size_t before = guesses_.size();
  const bool keeps = OutcomeOf(position) >= outcome;
  if (keeps != relied_on) guesses_.resize(before);
  return keeps;
}

std::optional<int> LineJudge::PliesLeft(const Position& position) {
  return LookUp(position).value_or(ExactValue()).plies;
}

std::vector<Move> LineJudge::ByEstimate(const Position& position,
                                        std::span<const Move> moves) const {
  std::multimap<Score, Move, std::greater<>> by_estimate;
  for (const Move move : moves) by_estimate.emplace(Estimate(position.After(move)), move);
  std::vector<Move> sorted;
  for (const auto& [estimate, move] : by_estimate) sorted.push_back(move);
  return sorted;
}

std::optional<Position> LineJudge::UncheckedReply(Move move) {
  const Position after = game_.position().After(move);
  if (HasEnded(after)) return std::nullopt;
  for (const Move reply : ByEstimate(after, GenerateMoves(after))) {
    if (!LookUp(after.After(reply))) return after.After(reply);
  }
  return std::nullopt;
}

std::vector<Move> LineJudge::SoundLine(std::span<const Move> line, Outcome outcome,
                                       std::size_t min_plies) {
  Game played = game_.Branch();
  played.Play(line.front());
  // With only some blocks at hand, a proven move must not seem to vouch for steps that are not.
  const bool is_proven = LookUp(played.position()).has_value() && tablebase_ != nullptr &&
                         tablebase_->IsFetched(played.position(), game_.rules().blocked_goats);
  const auto play_if_sound = [&](Move move) {
    const std::optional<ExactValue> known =
        played.DrawsByRepetition(move) ? ExactValue() : LookUp(played.position().After(move));
    if (known ? known->outcome > outcome : is_proven) return false;
    played.Play(move);
    outcome = Reversed(outcome);
    return true;
  };
  for (const Move move : line.subspan(1)) {
    if (played.IsOver() || !play_if_sound(move)) break;
  }
  while (played.moves().size() < min_plies && !played.IsOver()) {
    if (std::ranges::none_of(ByEstimate(played.position(), played.LegalMoves()), play_if_sound))
      break;
  }
  return {played.moves().begin(), played.moves().end()};
}

}  // namespace baghchal
