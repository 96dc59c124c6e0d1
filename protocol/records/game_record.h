// A game with what is written about it.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"

namespace baghchal {

using PgnTags = std::vector<std::pair<std::string, std::string>>;

struct Annotation {
  std::string mark;  // Such as "?" or "$2".
  std::string comment;
  std::vector<Move> alternative;  // A line that could have been played instead.
};

struct GameRecord {
  Game game;
  PgnTags tags;  // Not those for the result, the variant, the rules or a set-up position.
  std::map<std::size_t, Annotation> annotations;  // By the plies played; 0 is before any move.
  std::string last_comment;
  std::optional<std::string> stated_result;

  // "1-0" if the goats won, "0-1", "1/2-1/2", or "*" for a game that goes on.
  std::string Result() const;
  // Empty if there is none. Letter case is ignored.
  std::string Tag(const std::string& name) const;
};

// A game, or a position, which is a game with no moves.
struct Record {
  std::int64_t line;  // Where it starts, or where its error is.
  absl::StatusOr<GameRecord> content;
};

// Called for anything that was skipped or had to be guessed.
using NoteHandler = std::function<void(std::int64_t line, const std::string& note)>;

}  // namespace baghchal
