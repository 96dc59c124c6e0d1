#include "protocol/formats/records/game_parser.h"

#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/line_kind.h"
#include "protocol/formats/records/pgn_tags.h"

namespace baghchal {
namespace {

bool IsMoveWord(const Token& word) { return word.kind == Token::kWord && IsMoveLike(word.value); }

void AddComment(Variation& line, const std::string& text) {
  const std::string words = JoinWords(SplitWords(text));
  if (!words.empty()) line.annotations[line.moves.size()].comments.push_back(words);
}

class GameParser {
 public:
  GameParser(const std::string& text, std::int64_t first_line, const NoteHandler& on_note)
      : text_(text), first_line_(first_line), on_note_(on_note) {}

  Record Parse(const GameContext& context) {
    std::vector<Token> tokens = Tokenize(text_);
    const auto is_heading = [](const Token& token) {
      return token.kind == Token::kTag || token.kind == Token::kComment;
    };
    tokens.insert(std::ranges::find_if_not(tokens, is_heading), context.tags.begin(),
                  context.tags.end());
    rest_ = tokens;
    const WrittenPosition start = context.start.value_or(WrittenPosition());
    game_ = Game(start.position, context.rules, start.counters);
    is_set_up_ = context.start.has_value();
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
    if (token.kind == Token::kTag)
      return depth == 0 ? TakeTag(token, line) : msg::tag_in_variation();
    if (token.kind == Token::kSide && token.value != FormatSide(game_.position().to_move()))
      on_note_(line_, msg::label_of_other_side(Printable(token.written)));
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

  // A value that cannot be a tag, because of its name or an earlier value, becomes a comment.
  absl::Status TakeTag(const Token& tag, Variation& line) {
    if (tag.value.empty()) return msg::bad_tag(Printable(tag.written));
    if (++tag_count_ > kMaxTags) return msg::too_many_tags();
    const auto [written_name, value] = SplitOnce(tag.value, '\n');
    const auto is_unknown = [](auto& text) { return IsOneOf(text, {"", "?", "*", "????.??.??"}); };
    const std::string name = absl::StrReplaceAll(written_name, {{" ", "_"}});
    if (IsTagName(name)) {
      const std::string key = absl::AsciiStrToLower(name);
      std::string& earlier = tags_[key];
      if (is_unknown(earlier)) return ApplyTag(name, earlier = value, record_);
      if (is_unknown(value) || value == earlier) return absl::OkStatus();
      if (IsOneOf(key, {"fen", "blockedgoats", "repetition", "movelimit"}))
        return msg::duplicate_tag(name);
      on_note_(line_, msg::second_value(name, Printable(earlier), Printable(value)));
    }
    AddComment(line, written_name.empty() ? value : written_name + ": " + value);
    return absl::OkStatus();
  }

  // A game from a set-up position may start at any number.
  absl::Status TakeNumber(const std::string& text, int depth) {
    const std::string digits = text.substr(0, text.find('.'));
    if (IsNextNumber(text)) return absl::OkStatus();
    if (depth > 0) return msg::move_out_of_order(Printable(digits));
    if (game_.moves().empty() && !is_set_up_ && !tags_.contains("fen"))
      return msg::missing_fen_tag(Printable(digits));
    if (game_.moves().empty() && MoveNumber(game_, 0) == 1) {
      ASSIGN_OR_RETURN(const int first,
                       ParseNumber(msg::bad_first_number, digits, 0, kMaxFirstMoveNumber));
      game_.set_first_move_number(std::max(first, 1));
    } else if (!std::exchange(is_misnumbered_, true)) {
      on_note_(line_, msg::moves_may_be_missing(Printable(digits)));
    }
    return absl::OkStatus();
  }

  bool IsNextNumber(const std::string& text) const {
    return std::strtoull(text.c_str(), nullptr, 10) == MoveNumber(game_, game_.moves().size());
  }

  // The first result stands, and the text after it is a remark. But words such as "draw offered"
  // give way to the next numbered move, and to any other statement of the result.
  absl::Status ParseEnding(const Token& first, Variation& line) {
    std::optional<std::string>
        later;  // A result in the remark. After a score, only a score counts.
    const Token* previous = &first;
    for (const Token& token : rest_) {
      if (token.IsUnclosedComment()) return msg::unclosed_comment();
      if (StartsAGame(token, *previous)) return msg::second_game();
      if (!IsScore(first) && previous->kind == Token::kNumber && IsMoveWord(token) &&
          IsNextNumber(previous->value)) {
        const std::string remark = text_.substr(first.offset, previous->offset - first.offset);
        on_note_(line_, msg::remark_amid_game(Excerpt(remark)));
        AddComment(line, remark);
        rest_ = rest_.subspan(previous - rest_.data());
        return absl::OkStatus();
      }
      if (!token.IsAside()) previous = &token;
      const bool is_result = token.kind == Token::kResult && token.value.size() > 1;
      if (is_result && (IsScore(token) || !IsScore(first))) later = token.value;
    }
    // A bare "resigns" is by the side to move.
    std::string result =
        first.value.empty() ? FormatResult(Opponent(game_.position().to_move())) : first.value;
    const bool is_doubtful = IsDoubtful(first);
    if (is_doubtful || first.value.empty())
      result = later.value_or(record_.stated_result.value_or(result));
    if (result != "*") {
      if (const std::string tag = record_.stated_result.value_or(result); tag != result)
        on_note_(line_, msg::conflicting_results(tag, result));
      record_.stated_result = result;
    }
    const bool resigns = absl::StrContains(absl::AsciiStrToLower(first.written), "resign");
    if (!resigns && std::ranges::count(rest_, Token::kComment, &Token::kind) == std::ssize(rest_))
      return absl::OkStatus();
    const std::string remark =
        text_.substr(first.offset + (IsScore(first) ? first.written.size() : 0));
    if (is_doubtful || later.value_or(result) != result || std::ranges::any_of(rest_, IsMoveWord))
      on_note_(line_, msg::remark_after_result(result, Excerpt(remark)));
    AddComment(line, remark);
    rest_ = {};
    return absl::OkStatus();
  }

  // Whether the words that follow may give these another meaning, as in "Tigers win a goat" or
  // "Draw? No".
  bool IsDoubtful(const Token& result) const {
    const auto next = std::ranges::find_if_not(rest_, &Token::IsAside);
    const bool ends_phrase = text_[result.offset + result.written.size()] != ' ';
    return !IsScore(result) && (!ends_phrase || result.value == "1/2-1/2") && next != rest_.end() &&
           next->kind == Token::kWord &&
           !IsOneOf(absl::AsciiStrToLower(next->value), {"agreed", "by", "on", "in", "after"});
  }

  // Most programs count blocked goats as lost, and have no tag to say so.
  void CheckResult() {
    const std::string result = record_.Result();
    if (game_.Status() == GameStatus::kGoatsBlockedDraw && result == "0-1" &&
        !tags_.contains("blockedgoats")) {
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
  std::map<std::string, std::string> tags_;  // As written, by their names in lower case.
  std::size_t tag_count_ = 0;
  bool is_misnumbered_ = false;
  bool is_set_up_ = false;
};

}  // namespace

Record ParseRecord(const std::string& text, std::int64_t first_line, const GameContext& context,
                   const NoteHandler& on_note) {
  return GameParser(text, first_line, on_note).Parse(context);
}

}  // namespace baghchal
