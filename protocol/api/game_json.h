// Games as the page sends and gets them. docs/web.md lists the fields.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "protocol/formats/records/game_record.h"
#include "protocol/formats/text/json.h"

namespace baghchal {

inline constexpr std::size_t kMaxWebPlies = 2'000;

// A string or a number, as text. `otherwise` if it is absent.
absl::StatusOr<std::string> FieldOf(const JsonInput& request, const char* name,
                                    const char* otherwise = "");

absl::StatusOr<Rules> RulesOf(const JsonInput& request);
// With both `pgn` and `moves`, the moves become the record's main line.
absl::StatusOr<GameRecord> RecordOf(const JsonInput& request);
// These stop at the ply that the request names.
absl::StatusOr<Game> GameOf(const JsonInput& request);
absl::StatusOr<Game> UpToPly(Game game, const JsonInput& request, const char* field = "ply");
// The request that GameOf would read as this game.
Json RequestFor(const Game& game);

// All that the page needs to know of the rules, to show `game` as a part of `record`.
Json StateOf(const Game& game, const GameRecord& record);
Json MoveAsJson(Move move);
// Each as its two points.
Json BoardLines();

}  // namespace baghchal
