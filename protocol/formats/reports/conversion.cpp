#include "protocol/formats/reports/conversion.h"

#include <algorithm>

#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/obx.h"
#include "protocol/formats/notation/pypi.h"
#include "protocol/formats/records/pgn_writer.h"

namespace baghchal {
namespace {

std::optional<std::string> WhyPypiRefuses(const Game& game) {
  if (game.start() != Position() && !game.moves().empty()) {
    return "the PyPI package cannot load a game from a set-up position, "
           "so this one is written as its position and moves";
  }
  const std::size_t plies = pypi::PliesUntilDraw(game);
  if (plies == game.moves().size()) return std::nullopt;
  return "the PyPI package will refuse " +
         FormatNumberedMoves(game, plies, game.moves().subspan(plies, 1)) +
         ": it ends a game when a board stands for the third time, whichever side is to move";
}

std::optional<std::string> WhyXboardRefuses(const GameRecord& record) {
  if (record.game.moves().size() > 999) return "XBoard loads only the first 999 plies of a game";
  const auto is_too_long = [](const auto& entry) {
    return JoinWords(entry.second.comments).size() > 9'000;
  };
  if (std::ranges::none_of(record.annotations, is_too_long)) return std::nullopt;
  return "XBoard may not load a comment of more than 9,000 bytes";
}

}  // namespace

std::string FormatRecord(const GameRecord& record, const std::string& notation) {
  if (notation == "pgn") return FormatPgn(record);
  if (notation == "xboard") return FormatPgn(record, PgnDialect::kXboard);
  if (notation == "pypi") return pypi::FormatGame(record.game, record.Result());
  if (notation == "obx") return obx::FormatGame(record.game);
  return FormatFen(record.game.position());
}

std::optional<std::string> WhyNotLoadable(const GameRecord& record, const std::string& notation) {
  if (notation == "pypi") return WhyPypiRefuses(record.game);
  return notation == "xboard" ? WhyXboardRefuses(record) : std::nullopt;
}

}  // namespace baghchal
