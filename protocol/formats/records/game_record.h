// A game with its tags and annotations.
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
inline constexpr std::size_t kMaxTags = 1'000;

struct Variation;

// What is written after one move.
struct Annotation {
  std::vector<std::string> marks;  // Such as "?" or "$14".
  std::vector<std::string> comments;
  std::vector<Variation> variations;  // Each could have been played instead of the move.

  bool operator==(const Annotation&) const = default;
};

// Keyed by how many of the line's moves have been played; 0 is before the first move.
using Annotations = std::map<std::size_t, Annotation>;

struct Variation {
  std::vector<Move> moves;  // Never empty.
  Annotations annotations;

  bool operator==(const Variation&) const = default;
};

// Returns an empty annotation if there is none at that ply.
const Annotation& AnnotationAt(const Annotations& annotations, std::size_t plies);

// The comment on each move that a match took from its opening, and that no player chose.
inline constexpr const char* kOpeningComment = "opening";

// The Event tag of a match's games.
inline constexpr const char* kMatchEvent = "baghchal-match";

struct GameRecord {
  Game game;
  PgnTags tags;  // Except those for the result, the variant, the rules and a set-up position.
  Annotations annotations;
  std::optional<std::string> stated_result;

  // "1-0" if the goats won, "0-1", "1/2-1/2", or "*" for a game that goes on.
  std::string Result() const;
  // Nothing for a draw, or for a game that goes on.
  std::optional<Side> Winner() const;
  // Empty if there is none. Letter case is ignored.
  std::string Tag(const std::string& name) const;
  void SetTag(const std::string& name, const std::string& value);
  // Empty if the record does not say.
  std::string PlayerOf(Side side) const;
  // Empty unless the game is from a match.
  std::string NumberInMatch() const { return Tag("Event") == kMatchEvent ? Tag("Round") : ""; }
  // How many moves in a row, from the first, have kOpeningComment.
  std::size_t OpeningPlies() const;
};

// The tag that names the player of `side`. The goats move first, so they are White.
constexpr const char* PlayerTag(Side side) { return side == kGoats ? "White" : "Black"; }

// Makes `game`, which must have the same start, the record's main line. The moves that this
// displaces become a variation, with their annotations.
GameRecord WithMainLine(GameRecord record, const Game& game);

// A game, or a position, which is a game with no moves.
struct Record {
  std::int64_t line;  // Where it starts, or where its error is.
  absl::StatusOr<GameRecord> content;
};

// Where a record was read.
struct Origin {
  std::string file;  // Empty for the command line or a request.
  std::int64_t line = 1;
  bool is_one_of_many = false;  // Whether other files are read too.

  // "FILE:LINE".
  std::string Describe() const { return file + ":" + std::to_string(line); }
};

// In a collection, a game that names no source gets the tag Source, with its file and line.
GameRecord WithSource(GameRecord record, const Origin& origin);

// Called for anything that was skipped or had to be guessed.
using NoteHandler = std::function<void(std::int64_t line, const absl::Status& note)>;

}  // namespace baghchal
