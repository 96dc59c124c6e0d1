#include "protocol/records/pgn_writer.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/move_text.h"
#include "protocol/text/words.h"

namespace baghchal {
namespace {

constexpr std::size_t kLineWidth = 79;

std::string FormatTag(const std::string& name, const std::string& value) {
  return "[" + name + " \"" +
         absl::StrReplaceAll(Printable(value, std::string::npos),
                             {{"\\", "\\\\"}, {"\"", "\\\""}}) +
         "\"]\n";
}

// PGN has no way to escape a brace.
std::string FormatComment(const std::string& text) {
  return "{" + absl::StrReplaceAll(Printable(text, std::string::npos), {{"{", "("}, {"}", ")"}}) +
         "}";
}

std::string FormatTags(const GameRecord& record) {
  PgnTags tags = record.tags;
  const auto black = std::ranges::find(tags, "Black", &PgnTags::value_type::first);
  tags.emplace(black == tags.end() ? black : black + 1, "Result", record.Result());
  std::string text;
  for (const auto& [name, value] : tags) text += FormatTag(name, value);
  const Rules& rules = record.game.rules();
  text += FormatTag("Variant", "baghchal");
  if (rules.blocked_goats == BlockedGoats::kLoss) text += FormatTag("BlockedGoats", "loss");
  if (rules.repetition == Repetition::kForbidden) text += FormatTag("Repetition", "forbidden");
  if (rules.move_limit > 0) text += FormatTag("MoveLimit", std::to_string(rules.move_limit));
  if (record.game.start() != Position())
    text += FormatTag("SetUp", "1") + FormatTag("FEN", FormatFen(record.game.start()));
  return text;
}

// Breaks lines between pieces only.
class Paragraph {
 public:
  void Add(const std::string& piece) {
    if (line_.size() + 1 + piece.size() > kLineWidth) EndLine();
    line_ += (line_.empty() ? "" : " ") + piece;
  }
  void EndLine() {
    if (!line_.empty()) text_ += std::exchange(line_, {}) + "\n";
  }
  bool IsAtLineStart() const { return line_.empty(); }
  const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::string line_;
};

std::string FormatAnnotation(const Game& game, std::size_t ply, const Annotation& annotation) {
  std::string text = (annotation.mark.starts_with('$') ? " " : "") + annotation.mark;
  if (!annotation.comment.empty()) text += " " + FormatComment(annotation.comment);
  if (annotation.alternative.empty()) return text;
  return text + " (" + FormatNumberedMoves(game, ply, annotation.alternative) + ")";
}

}  // namespace

std::string FormatPgn(const GameRecord& record) {
  const Game& game = record.game;
  Paragraph moves;
  if (const auto first = record.annotations.find(0); first != record.annotations.end()) {
    moves.Add(FormatComment(first->second.comment));
    moves.EndLine();
  }
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
    const bool is_numbered = game.positions()[ply].to_move() == kGoats || moves.IsAtLineStart();
    const auto move = game.moves().subspan(ply, 1);
    const std::string text = is_numbered ? FormatNumberedMoves(game, ply, move) : FormatMoves(move);
    const auto annotated = record.annotations.find(ply + 1);
    if (annotated == record.annotations.end()) {
      moves.Add(text);
    } else {
      moves.Add(text + FormatAnnotation(game, ply, annotated->second));
      moves.EndLine();
    }
  }
  moves.Add((record.last_comment.empty() ? "" : FormatComment(record.last_comment) + " ") +
            record.Result());
  moves.EndLine();
  return FormatTags(record) + "\n" + moves.text();
}

}  // namespace baghchal
