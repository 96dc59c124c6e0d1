#include "protocol/formats/reports/conversion.h"

#include <algorithm>

#include "messages/conversion.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/obx.h"
#include "protocol/formats/notation/pypi.h"
#include "protocol/formats/records/pgn_writer.h"

namespace baghchal {
namespace {

absl::Status WhyPypiRefuses(const Game& game) {
  if (game.start() != Position() && !game.moves().empty()) return msg::pypi_cannot_set_up();
  const std::size_t plies = pypi::PliesUntilDraw(game);
  if (plies == game.moves().size()) return absl::OkStatus();
  return msg::pypi_ends_game_early(
      FormatNumberedMoves(game, plies, game.moves().subspan(plies, 1)));
}

absl::Status WhyXboardRefuses(const GameRecord& record) {
  if (record.game.moves().size() > 999) return msg::too_long_for_xboard();
  const auto is_too_long = [](const auto& entry) {
    return JoinWords(entry.second.comments).size() > 9'000;
  };
  if (std::ranges::none_of(record.annotations, is_too_long)) return absl::OkStatus();
  return msg::comment_too_long_for_xboard();
}

}  // namespace

std::string FormatRecord(const GameRecord& record, const std::string& notation) {
  if (notation == "pgn") return FormatPgn(record);
  if (notation == "xboard") return FormatPgn(record, PgnDialect::kXboard);
  if (notation == "pypi") return pypi::FormatGame(record.game, record.Result());
  if (notation == "obx") return obx::FormatGame(record.game);
  return FormatFen(record.game.position());
}

absl::Status WhyNotLoadable(const GameRecord& record, const std::string& notation) {
  if (notation == "pypi") return WhyPypiRefuses(record.game);
  return notation == "xboard" ? WhyXboardRefuses(record) : absl::OkStatus();
}

}  // namespace baghchal
