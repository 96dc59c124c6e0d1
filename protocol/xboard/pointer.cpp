#include "protocol/xboard/pointer.h"

#include <utility>

#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal::xboard {

std::string Pointer::Lift(const Game& game, const std::string& square) {
  const Point point = ParsePoint(square).value_or(kInHand);
  PointLetters colours{};
  if (const std::optional<Move> jump = std::exchange(jump_, std::nullopt);
      jump && jump->Victim() == point) {
    colours[jump->to] = 'R';
  } else if (!game.IsOver()) {
    for (const Move move : game.LegalMoves()) {
      if (move.from == point)
        colours[move.IsJump() ? move.Victim() : move.to] = move.IsJump() ? 'C' : 'Y';
    }
  }
  lifted_ = point;
  return "highlight " + FormatRanks(colours);
}

void Pointer::Put(const Game& game, const std::string& square) {
  jump_.reset();
  for (const Move move : game.LegalMoves()) {
    if (move.IsJump() && move.from == lifted_ && move.Victim() == ParsePoint(square)) jump_ = move;
  }
}

}  // namespace baghchal::xboard
