#include "protocol/formats/records/game_parser.h"

#include <set>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/line_kind.h"
#include "protocol/formats/records/pgn_tags.h"

namespace baghchal {
namespace {

void AddComment(Variation& line, const std::string& text) {
  const std::string words = JoinWords(SplitWords(text));
  if (!words.empty()) line.annotations[line.moves.size()].comments.push_back(words);
}

class GameParser {
 public:
  GameParser(const std::string& text, std::span<const Token> tokens, std::int64_t first_line,
             const NoteHandler& on_note)
      : text_(text), first_line_(first_line), on_note_(on_note), rest_(tokens) {}

  Record Parse(const Rules& rules, std::optional<Position> start) {
    game_ = Game(start.value_or(Position()), rules);
    is_set_up_ = start.has_value();
    Variation main_line;
    if (const absl::Status status = ParseLine(main_line, 0); !status.ok()) return {line_, status};
    record_.annotations = std::move(main_line.annotations);
    CheckResult();
    return {first_line_, std::move(record_)};
  }

 private:
  // Parses up to the bracket that closes the variation, or to the end of the text.
  absl::Status ParseLine(Variation& line, int depth) {
    while (!rest_.empty()) {
      const Token& token = rest_.front();
      for (; offset_ < token.offset; ++offset_) line_ += text_[offset_] == '\n' ? 1 : 0;
      if (token.kind == Token::kWord || (token.kind == Token::kTag && !line.moves.empty())) {
        RETURN_IF_ERROR(PlayMove(game_, reader_, rest_));
        line.moves.push_back(game_.moves().back());
        continue;
      }
      rest_ = rest_.subspan(1);
      if (token.kind == Token::kClose && depth > 0) break;  // Else it is as in "1)".
      RETURN_IF_ERROR(Take(token, line, depth));
    }
    return absl::OkStatus();
  }

  absl::Status Take(const Token& token, Variation& line, int depth) {
    if (token.kind == Token::kOpen)
      return depth == 0 ? ParseBrackets(token, line) : ParseVariation(line, depth + 1);
    if (token.kind == Token::kComment) return TakeComment(token, line);
    if (token.kind == Token::kTag) return depth == 0 ? TakeTag(token) : msg::tag_in_variation();
    if (token.kind == Token::kNumber) return TakeNumber(token.value, depth);
    if (token.kind == Token::kResult && depth == 0) return ParseEnding(token, line);
    if (token.kind == Token::kResult) AddComment(line, token.written);
    if (token.kind == Token::kMark)
      line.annotations[line.moves.size()].marks.push_back(token.value);
    return absl::OkStatus();
  }

  absl::Status ParseBrackets(const Token& open, Variation& line) {
    auto close = rest_.begin();
    for (int depth = 1; close != rest_.end() && (depth += close->DepthChange()) > 0;) ++close;
    if (close == rest_.end()) return msg::unclosed_variation();
    const std::span<const Token> after(close + 1, rest_.end());
    if (const absl::Status fault = ParseVariation(line, 1); !fault.ok()) {
      on_note_(line_, msg::brackets_kept_as_comment(fault));
      AddComment(line, text_.substr(open.offset, close->offset + 1 - open.offset));
    }
    rest_ = after;
    return absl::OkStatus();
  }

  absl::Status ParseVariation(Variation& line, int depth) {
    if (depth > kMaxVariationDepth) return msg::variations_too_deep(kMaxVariationDepth);
    if (line.moves.empty()) return msg::variation_before_any_move();
    Variation variation;
    game_.Undo();
    const absl::Status status = ParseLine(variation, depth);
    game_.UndoTo(game_.moves().size() - variation.moves.size());
    game_.Play(line.moves.back());
    RETURN_IF_ERROR(status);
    if (variation.moves.empty()) return msg::empty_variation();
    line.annotations[line.moves.size()].variations.push_back(std::move(variation));
    return absl::OkStatus();
  }

  absl::Status TakeComment(const Token& token, Variation& line) {
    if (token.IsUnclosedComment()) return msg::unclosed_comment();
    if (token.written[0] != '{' && !line.moves.empty() && LineKind(token.value).IsMostlyMoves())
      on_note_(line_, msg::moves_in_comment(Printable(token.written)));
    const bool is_xboard_diagram =
        token.value.starts_with("--------------\n") && token.value.ends_with("\n--------------");
    if (!is_xboard_diagram) AddComment(line, token.value);
    return absl::OkStatus();
  }

  absl::Status TakeTag(const Token& tag) {
    const auto [name, value] = SplitOnce(tag.value, ' ');
    if (name.empty()) return msg::bad_tag(Printable(tag.written));
    if (!tag_names_.insert(absl::AsciiStrToLower(name)).second) return msg::duplicate_tag(name);
    return ApplyTag(name, value, record_);
  }

  // A game from a set-up position may start at any number.
  absl::Status TakeNumber(const std::string& text, int depth) {
    const std::size_t plies = game_.moves().size();
    const std::int64_t number = std::atoll(text.substr(0, 18).c_str());
    const std::int64_t offset = number - static_cast<std::int64_t>(MoveNumber(game_, plies));
    if (depth > 0)
      return offset == number_offset_ ? absl::OkStatus() : msg::move_out_of_order(number);
    if (plies == 0 && offset != 0 && !is_set_up_ && !tag_names_.contains("fen"))
      return msg::missing_fen_tag(number);
    if (plies == 0) number_offset_ = offset;
    if (offset != number_offset_ && !std::exchange(is_misnumbered_, true))
      on_note_(line_, msg::moves_may_be_missing(number));
    return absl::OkStatus();
  }

  // A result may be stated twice, or explained: "Goats resign 0-1", "Draw agreed".
  absl::Status ParseEnding(const Token& first, Variation& line) {
    std::string result = first.value;
    bool is_explained = absl::StrContains(absl::AsciiStrToLower(first.written), "resign");
    for (const Token& token : rest_) {
      if (StartsAGame(token)) return msg::second_game();
      if (token.kind == Token::kResult && !token.value.empty()) result = token.value;
      is_explained |= token.kind != Token::kComment;
    }
    if (is_explained) {
      AddComment(line, text_.substr(first.offset));
      rest_ = {};
    }
    if (result == "*" || (result.empty() && record_.stated_result)) return absl::OkStatus();
    if (result.empty()) result = FormatResult(Opponent(game_.position().to_move()));
    if (const std::string tag = record_.stated_result.value_or(result); tag != result)
      on_note_(line_, msg::conflicting_results(tag, result));
    record_.stated_result = result;
    return absl::OkStatus();
  }

  // Most programs count blocked goats as lost, and have no tag to say so.
  void CheckResult() {
    const std::string result = record_.Result();
    if (game_.Status() == GameStatus::kGoatsBlockedDraw && result == "0-1" &&
        !tag_names_.contains("blockedgoats")) {
      ApplyTag("BlockedGoats", "loss", record_).IgnoreError();
      on_note_(first_line_, msg::blocked_goats_assumed_lost());
    } else if (game_.LegalMoves().empty() && result != FormatResult(Winner(game_.Status()))) {
      on_note_(first_line_, msg::result_does_not_fit(result, FormatResult(Winner(game_.Status()))));
    }
  }

  const std::string& text_;
  const std::int64_t first_line_;
  const NoteHandler& on_note_;
  std::span<const Token> rest_;
  std::size_t offset_ = 0;  // Of the latest token.
  std::int64_t line_ = first_line_;
  GameRecord record_ = {Game()};
  Game& game_ = record_.game;  // Inside a variation, it has that variation's moves.
  MoveReader reader_;
  std::set<std::string> tag_names_;
  std::int64_t number_offset_ = 0;
  bool is_misnumbered_ = false;
  bool is_set_up_ = false;
};

}  // namespace

Record ParseRecord(const std::string& text, std::int64_t first_line, const Rules& rules,
                   const NoteHandler& on_note, std::optional<Position> start) {
  return ParseRecord(text, Tokenize(text), first_line, rules, on_note, start);
}

Record ParseRecord(const std::string& text, std::span<const Token> tokens, std::int64_t first_line,
                   const Rules& rules, const NoteHandler& on_note, std::optional<Position> start) {
  return GameParser(text, tokens, first_line, on_note).Parse(rules, start);
}

}  // namespace baghchal
