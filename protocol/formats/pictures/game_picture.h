// A game as SVG: its last position, a strip of boards, or one board that plays the moves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/formats/pictures/diagram.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

inline constexpr std::size_t kMaxPicturedPlies = 1'000;
inline constexpr int kMaxColumns = 100;

struct PictureRequest {
  enum class Layout : std::uint8_t { kBoard, kStrip, kAnimation };

  Layout layout = Layout::kBoard;
  std::size_t first_ply = 0;  // A strip or an animation starts after so many plies.
  int columns = 4;            // The most boards in a row of a strip.
  double seconds = 1;         // For each move of an animation.
  PictureStyle style = PictureStyle::kColour;
  std::string caption;
  std::optional<Move> move_before;  // The one that led to the game's start, if it is known.
  // These go on the last board.
  std::vector<Arrow> arrows;
  std::vector<MoveValue> values;
};

absl::StatusOr<double> ParseSecondsPerMove(const std::string& text);
// Takes back all but the first `plies` moves, if the game has so many.
absl::Status CutGame(Game& game, std::size_t plies);

// A standalone SVG file. Of the record's annotations, it shows the marks.
absl::StatusOr<std::string> DrawGame(const GameRecord& record, const PictureRequest& request);

}  // namespace baghchal
