#include "protocol/formats/records/game_record.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "protocol/formats/notation/game_text.h"

namespace baghchal {
namespace {

template <typename Tags>
auto FindTag(Tags& tags, const std::string& name) {
  return std::ranges::find_if(
      tags, [&](const auto& tag) { return absl::EqualsIgnoreCase(tag.first, name); });
}

}  // namespace

const Annotation& AnnotationAt(const Annotations& annotations, std::size_t plies) {
  static const Annotation kNothing;
  const auto found = annotations.find(plies);
  return found == annotations.end() ? kNothing : found->second;
}

std::string GameRecord::Result() const {
  return stated_result.value_or(game.IsOver() ? FormatResult(baghchal::Winner(game.Status()))
                                              : "*");
}

std::optional<Side> GameRecord::Winner() const {
  if (Result() == FormatResult(kGoats)) return kGoats;
  return Result() == FormatResult(kTigers) ? std::optional(kTigers) : std::nullopt;
}

std::string GameRecord::Tag(const std::string& name) const {
  const auto found = FindTag(tags, name);
  return found == tags.end() ? "" : found->second;
}

void GameRecord::SetTag(const std::string& name, const std::string& value) {
  const auto found = FindTag(tags, name);
  (found == tags.end() ? tags.emplace_back(name, "") : *found).second = value;
}

std::string GameRecord::PlayerOf(Side side) const {
  const std::string name = Tag(PlayerTag(side));
  return name == "?" ? "" : name;
}

std::size_t GameRecord::OpeningPlies() const {
  std::size_t plies = 0;
  while (std::ranges::count(AnnotationAt(annotations, plies + 1).comments, kOpeningComment) > 0)
    ++plies;
  return plies;
}

GameRecord WithMainLine(GameRecord record, const Game& game) {
  const Game old = std::exchange(record.game, game);
  const std::span<const Move> moves = old.moves();
  const std::size_t shared = std::ranges::mismatch(moves, game.moves()).in1 - moves.begin();
  if (shared == moves.size() && shared == game.moves().size()) return record;
  if (game.moves().empty()) {  // A variation needs a main-line move to replace.
    record.game = old;
    return record;
  }
  // The old result and termination become comments on the old last move.
  std::vector<std::string>& comments = record.annotations[moves.size()].comments;
  if (const auto result = std::exchange(record.stated_result, {}); result && !old.IsOver())
    comments.push_back(*result);
  if (const auto termination = FindTag(record.tags, "Termination");
      termination != record.tags.end()) {
    comments.push_back("Termination: " + termination->second);
    record.tags.erase(termination);
  }
  if (shared == moves.size()) return record;

  // If `game` only stops earlier, the variation starts by repeating its last move.
  const std::size_t first = std::min(shared, game.moves().size() - 1);
  Variation rest = {{moves.begin() + static_cast<std::ptrdiff_t>(first), moves.end()}};
  for (auto later = record.annotations.upper_bound(shared); later != record.annotations.end();
       later = record.annotations.erase(later))
    rest.annotations[later->first - first] = std::move(later->second);
  // The variations of its first move are alternatives to the new move too, so they move up a level.
  std::vector<Variation>& variations = record.annotations[first + 1].variations;
  if (rest.annotations.contains(1)) variations = std::exchange(rest.annotations[1].variations, {});
  variations.insert(variations.begin(), std::move(rest));
  return record;
}

GameRecord WithSource(GameRecord record, const Origin& origin) {
  if (origin.is_one_of_many && record.Tag("Source").empty())
    record.SetTag("Source", origin.Describe());
  return record;
}

}  // namespace baghchal
