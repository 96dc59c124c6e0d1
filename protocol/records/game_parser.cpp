#include "protocol/records/game_parser.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "protocol/records/line_kind.h"
#include "protocol/records/pgn_tags.h"

namespace baghchal {

using enum Token::Kind;

std::optional<std::string> GameParser::Take(const NumberedLine& line) {
  line_ = line.number;
  const std::string start_of_line = FirstCharacter(line.text);
  const bool follows_blank = std::exchange(is_after_blank_line_, start_of_line.empty());
  // A bracket that is left open must not swallow the games after it.
  if (IsInBrackets() && (follows_blank || !comment_) && Tokenizer(line.text).Next().kind == kTag)
    return line.text;
  if ((bytes_ += line.text.size()) > kMaxGameBytes)
    Fail(line_, Refuse("the game is longer than 4 MiB"));
  Fail(line_, line.status());
  if (line.too_long || (!comment_ && start_of_line == "%")) return std::nullopt;

  Tokenizer tokens((comment_ ? "{" : "") + line.text);
  for (Token::Kind previous = kEnd;;) {
    const std::size_t start = tokens.position() + (comment_ ? 1 : 0);
    const Token token = tokens.Next();
    if (StartsNextGame(token, previous == kEnd)) return tokens.Written(start);
    if (!IsInBrackets()) bracket_line_ = line_;
    if (depth_ > 0 && !refusal_) bracketed_text_ += tokens.Written(start, tokens.position());
    if (token.kind == kEnd) break;
    const bool is_remark_on_file = previous == kEnd && token.written.starts_with('#');
    const bool ends_number = previous == kNumber && token.kind == kClose && depth_ == 0;
    if (!is_remark_on_file && !ends_number) Check(Apply(token, tokens));
    if ((previous = token.kind) == kUnclosedComment) break;
  }
  if (depth_ > 0) bracketed_text_ += ' ';
  return has_result_ && !comment_ ? std::optional<std::string>("") : std::nullopt;
}

Record GameParser::ReadAll(const std::string& text, std::optional<Position> start) {
  if ((is_set_up_ = start.has_value())) game_ = Game(*start, game_.rules());
  for (const auto line : absl::StrSplit(text, '\n')) {
    if (!Take({{std::string(line)}, first_line_}).value_or("").empty())
      Fail(first_line_, Refuse("a second game starts here, and one is wanted"));
  }
  return Finish();
}

bool GameParser::StartsNextGame(const Token& token, bool starts_line) const {
  if (depth_ > 0 || token.EndsMoves()) return false;
  // A result may be said twice, as in "0-1 Tigers win".
  if (has_result_) return token.value != record_.stated_result || token.written == token.value;
  if (token.kind == kNumber) return token.value == "1" && moves_seen_ > (starts_line ? 0 : 1);
  return token.kind == kTag && (has_moves() || (absl::EqualsIgnoreCase(token.name, "event") &&
                                                tag_names_.contains("event")));
}

absl::Status GameParser::Apply(const Token& token, Tokenizer& tokens) {
  if (token.IsComment()) {
    TakeComment(token);
  } else if (token.kind == kOpen || token.kind == kClose) {
    return token.kind == kOpen ? Open() : Close();
  } else if (token.kind == kMark) {
    if (IsReading()) LastAnnotation().marks.push_back(token.value);
  } else if (token.kind == kResult || token.kind == kResignation) {
    TakeResult(token);
  } else if (token.kind == kWord || depth_ > 0) {
    moves_seen_ += depth_ == 0 ? 1 : 0;
    if (!IsReading() || token.kind == kNumber) return absl::OkStatus();
    RETURN_IF_ERROR(PlayMove(game_, moves_, token, tokens));
    if (depth_ > 0) variations_.back().line.moves.push_back(game_.moves().back());
  } else {
    return token.kind == kTag ? TakeTag(token) : TakeNumber(token.value);
  }
  return absl::OkStatus();
}

absl::Status GameParser::TakeTag(const Token& tag) {
  if (tag_names_.size() == 1'000) return Refuse("the game has more than 1,000 tags");
  if (!tag_names_.insert(absl::AsciiStrToLower(tag.name)).second)
    return Refuse("the tag ", tag.name, " is given twice");
  if (tag.name.empty()) return Refuse(Quoted(tag.written), " is not a tag: write [Name \"value\"]");
  return ApplyTag(tag.name, tag.value, record_);
}

// A game from a set-up position may start at any number.
absl::Status GameParser::TakeNumber(const std::string& text) {
  has_numbers_ = true;
  const std::int64_t number = std::atoll(text.substr(0, 18).c_str());
  const std::int64_t offset = number - static_cast<std::int64_t>(MoveNumber(game_, moves_seen_));
  if (!has_moves() && offset != 0 && !is_set_up_ && !tag_names_.contains("fen"))
    return Refuse("the game starts at move ", number, ", with no FEN tag");
  if (!has_moves()) number_offset_ = offset;
  if (!refusal_ && offset != number_offset_.value_or(offset)) {
    on_note_(line_, absl::StrCat("move ", number, " is out of order, so moves may be missing"));
    number_offset_.reset();
  }
  return absl::OkStatus();
}

void GameParser::TakeComment(const Token& token) {
  comment_ = std::move(comment_).value_or("") + " " + (IsReading() ? token.value : "");
  if (token.kind == kUnclosedComment) return;
  if (token.kind == kLineComment && has_moves() && LineKind(token.value).IsMostlyMoves())
    on_note_(line_, Quoted(token.written) + " is a comment, so the moves in it are not played");
  const bool is_xboard_diagram = !has_moves() && comment_->starts_with(" --------------");
  AddComment(is_xboard_diagram ? "" : *comment_);
  comment_.reset();
}

void GameParser::TakeResult(const Token& token) {
  if (depth_ > 0 || absl::StrContains(absl::AsciiStrToLower(token.written), "resign"))
    AddComment(token.written);
  if (depth_ > 0) return;
  has_result_ = true;
  const std::string result =
      token.kind == kResult ? token.value : FormatResult(Opponent(game_.position().to_move()));
  if (result == "*") return;
  if (const std::string tag = record_.stated_result.value_or(result); tag != result)
    on_note_(line_, "the Result tag says " + tag + ", but the moves end with " + result);
  record_.stated_result = result;
}

absl::Status GameParser::Open() {
  const bool is_reading = IsReading();
  if (++depth_ == 1) bracketed_text_ = "(";
  if (!is_reading) return absl::OkStatus();
  if (depth_ > kMaxVariationDepth) return Refuse("they nest over ", kMaxVariationDepth, " deep");
  if (PliesOfLine() == 0) return Refuse("no move stands before them");
  variations_.push_back({.replaced = game_.moves().back()});
  game_.Undo();
  return absl::OkStatus();
}

absl::Status GameParser::Close() {
  if (depth_ == 0) return Refuse("')' closes no variation");
  if (IsReading() && PliesOfLine() == 0) Check(Refuse("they hold no move"));
  if (IsReading()) {
    Variation variation = LeaveVariation();
    LastAnnotation().variations.push_back(std::move(variation));
    --depth_;
  } else if (--depth_ == 0) {
    AddComment(bracketed_text_);
  }
  return absl::OkStatus();
}

Variation GameParser::LeaveVariation() {
  OpenVariation open = std::move(variations_.back());
  variations_.pop_back();
  game_.UndoTo(game_.moves().size() - open.line.moves.size());
  game_.Play(open.replaced);
  return std::move(open.line);
}

void GameParser::Check(const absl::Status& fault) {
  if (depth_ == 0 || fault.ok()) return Fail(line_, fault);
  on_note_(line_, "these round brackets are kept as a comment: " + MessageOf(fault));
  while (!variations_.empty()) LeaveVariation();
}

std::size_t GameParser::PliesOfLine() const {
  return variations_.empty() ? game_.moves().size() : variations_.back().line.moves.size();
}

Annotation& GameParser::LastAnnotation() {
  return (variations_.empty() ? record_.annotations
                              : variations_.back().line.annotations)[PliesOfLine()];
}

void GameParser::AddComment(const std::string& text) {
  const std::string words = JoinWords(SplitWords(text));
  if (IsReading() && !words.empty()) LastAnnotation().comments.push_back(words);
}

std::pair<int, bool> GameParser::TryMoves(const std::string& line) {
  MoveReader reader = moves_;
  Tokenizer tokens(line);
  int count = 0;
  Token token = tokens.Next();
  for (; !refusal_ && !token.EndsMoves() && token.kind != kOpen; token = tokens.Next()) {
    if (token.kind == kWord && !PlayMove(game_, reader, token, tokens).ok()) break;
    count += token.kind == kWord ? 1 : 0;
  }
  game_.UndoTo(game_.moves().size() - count);
  return {count, token.kind != kWord};
}

void GameParser::Fail(std::int64_t line, const absl::Status& cause) {
  if (!refusal_ && !cause.ok()) refusal_ = {line, cause};
}

Record GameParser::Finish() {
  if (IsInBrackets())
    Fail(bracket_line_,
         Refuse(comment_ ? "a comment" : "a variation", " starts here and never ends"));
  if (refusal_) return *refusal_;
  const std::string result = record_.Result();
  // Most programs count blocked goats as lost, and have no tag to say so.
  if (game_.Status() == GameStatus::kGoatsBlockedDraw && result == "0-1" &&
      !tag_names_.contains("blockedgoats")) {
    ApplyTag("BlockedGoats", "loss", record_).IgnoreError();
    on_note_(first_line_, "the blocked goats lost this game, so BlockedGoats is taken as loss");
  } else if (game_.LegalMoves().empty() && result != FormatResult(Winner(game_.Status()))) {
    on_note_(first_line_,
             "the result " + result + " does not fit the end. " + DescribeEnding(game_.Status()));
  }
  return {first_line_, std::move(record_)};
}

}  // namespace baghchal
