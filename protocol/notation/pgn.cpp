#include "protocol/notation/pgn.h"

#include "absl/strings/str_replace.h"
#include "protocol/io/words.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/move_text.h"

namespace baghchal {
namespace {

std::string FormatTag(const std::string& name, const std::string& value) {
  return "[" + name + " \"" +
         absl::StrReplaceAll(Printable(value, std::string::npos),
                             {{"\\", "\\\\"}, {"\"", "\\\""}}) +
         "\"]\n";
}

// PGN has no way to escape a brace.
std::string FormatComment(const std::string& text) {
  if (text.empty()) return "";
  return " {" + absl::StrReplaceAll(Printable(text, std::string::npos), {{"{", "("}, {"}", ")"}}) +
         "}";
}

std::string FormatTags(const PgnGame& record) {
  std::string text;
  for (const auto& [name, value] : record.tags) text += FormatTag(name, value);
  const Rules& rules = record.game.rules();
  text += FormatTag("Variant", "baghchal");
  if (rules.blocked_goats == BlockedGoats::kLoss) text += FormatTag("BlockedGoats", "loss");
  if (rules.repetition == Repetition::kForbidden) text += FormatTag("Repetition", "forbidden");
  if (rules.move_limit > 0) text += FormatTag("MoveLimit", std::to_string(rules.move_limit));
  if (record.game.start() != Position())
    text += FormatTag("SetUp", "1") + FormatTag("FEN", FormatFen(record.game.start()));
  return text;
}

}  // namespace

std::string FormatPgn(const PgnGame& record) {
  std::string text = FormatTags(record) + "\n";
  const std::span<const Move> moves = record.game.moves();
  const std::size_t skipped = record.game.start().to_move() == kTigers ? 1 : 0;
  // With comments a move fills a line, so each gets its own.
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const std::size_t ply = i + skipped;
    absl::StrAppend(&text, ply / 2 + 1, ply % 2 == 0 ? ". " : "... ", FormatMove(moves[i]),
                    FormatComment(record.comments[i]), "\n");
  }
  if (!record.last_comment.empty()) text += FormatComment(record.last_comment).substr(1) + " ";
  return text + FormatResult(record.winner) + "\n\n";
}

std::string FormatResult(std::optional<Side> winner) {
  if (!winner) return "1/2-1/2";
  return winner == kGoats ? "1-0" : "0-1";
}

}  // namespace baghchal
