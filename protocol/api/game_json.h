// Games as the page sends and gets them. docs/web.md lists the fields.
#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/study/review.h"
#include "protocol/formats/records/game_record.h"
#include "protocol/formats/reports/link.h"
#include "protocol/formats/text/json.h"

namespace baghchal {

// Reads a string or a number as text. An absent field gives `otherwise`.
absl::StatusOr<std::string> FieldOf(const JsonInput& request, const char* name,
                                    const char* otherwise = "");

// The game may be given whole, as `record` or `pgn`. Any `moves` then become its main line.
absl::StatusOr<GameRecord> RecordOf(const JsonInput& request);
// These two cut the game off at the ply that the request names.
absl::StatusOr<Game> GameOf(const JsonInput& request);
absl::StatusOr<Game> UpToPly(Game game, const JsonInput& request);
// The plies of the game that `from` and `to` choose. Its `end` is always set.
absl::StatusOr<PlyRange> RangeOf(const JsonInput& request, const Game& game);
// The field as a legal move at the end of the game. An absent field gives nothing.
absl::StatusOr<std::optional<Move>> MoveOf(const JsonInput& request, const char* name,
                                           const Game& game);
// The request that GameOf would read as this game.
Json RequestFor(const Game& game);

// The position and legal moves at the end of `game`, which is the first plies of `record`.
Json StateOf(const Game& game, const GameRecord& record);
Json MoveAsJson(Move move);
// Every pair of points that a line joins.
Json BoardLines();

}  // namespace baghchal
