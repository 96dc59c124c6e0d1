#include "protocol/formats/records/game_splitter.h"

#include <utility>

#include "absl/strings/match.h"
#include "messages/input.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/normalise.h"

namespace baghchal {
namespace {

constexpr std::size_t kMaxGameBytes = std::size_t{4} << 20;

bool IsEvent(const Token& tag) { return absl::StartsWithIgnoreCase(tag.value, "event "); }
bool IsScore(const Token& token) {
  return token.kind == Token::kResult && Normalise(token.written) == token.value;
}

}  // namespace

std::optional<std::string> GameSplitter::Take(const NumberedLine& line, const LineKind& kind) {
  // A bracket that is left open must not swallow the games after it.
  const bool follows_blank = std::exchange(follows_blank_, FirstCharacter(line.text).empty());
  if (IsInBrackets() && (follows_blank || !is_in_comment_) && kind.kind == LineKind::kTag)
    return line.text;

  std::size_t end = line.text.size();
  std::vector<Token> words;
  const std::vector<Token> tokens = TokensOf(line, kind);
  for (const Token& token : tokens) {
    if (depth_ == 0 && StartsNextGame(token, &token == tokens.data())) {
      end = token.offset;
      break;
    }
    if (!refusal_) Keep(token);
    is_in_comment_ = token.IsUnclosedComment();
    depth_ = std::max(depth_ + token.DepthChange(), 0);
    if (depth_ > 0) continue;
    tags_ += token.kind == Token::kTag ? 1 : 0;
    has_event_ |= token.kind == Token::kTag && IsEvent(token);
    has_numbers_ |= token.kind == Token::kNumber;
    has_result_ |= token.kind == Token::kResult;
    has_score_ |= IsScore(token);
    words_ += token.kind == Token::kWord ? 1 : 0;
    if (token.kind == Token::kWord && IsBare()) words.push_back(token);
  }
  for (std::span<const Token> rest = words; bare_game_ && !rest.empty();) {
    if (!PlayMove(*bare_game_, reader_, rest).ok()) bare_game_.reset();
  }
  if (const absl::Status fault = CheckLimits(line); !refusal_ && !fault.ok())
    refusal_ = {line.number, fault};
  if (!refusal_) text_.append(line.text, 0, end).append("\n");
  if (end < line.text.size() || (has_score_ && !is_in_comment_)) return line.text.substr(end);
  return std::nullopt;
}

std::vector<Token> GameSplitter::TokensOf(const NumberedLine& line, const LineKind& kind) const {
  if (!is_in_comment_ && !line.too_long && !kind.tokens.empty()) return kind.tokens;
  // The added first character tells the tokenizer whether the line starts inside a comment.
  std::vector<Token> tokens =
      Tokenize((is_in_comment_ ? "{" : "\n") + (line.too_long ? "" : line.text));
  for (Token& token : tokens) token.offset -= token.offset > 0 ? 1 : 0;
  return tokens;
}

// A comment that runs over several lines becomes one token.
void GameSplitter::Keep(Token token) {
  if (is_in_comment_) {
    tokens_.back().value.append("\n").append(token.value);
    tokens_.back().written.append("\n").append(token.written, 1);
  } else {
    token.offset += text_.size();
    tokens_.push_back(std::move(token));
  }
}

absl::Status GameSplitter::CheckLimits(const NumberedLine& line) const {
  if (tags_ > 1'000) return msg::too_many_tags();
  if (words_ > 2 * kMaxGamePlies) return msg::too_many_plies();  // A move may be two words.
  if (text_.size() + line.text.size() > kMaxGameBytes) return msg::game_text_too_long();
  return line.status();
}

bool GameSplitter::StartsNextGame(const Token& token, bool starts_line) const {
  if (has_result_) return StartsAGame(token) || (has_score_ && IsScore(token));
  if (token.kind == Token::kNumber) return token.value == "1" && words_ > (starts_line ? 0U : 1U);
  return token.kind == Token::kTag && (words_ > 0 || (has_event_ && IsEvent(token)));
}

std::size_t GameSplitter::CountPlayable(std::span<const Token> words) const {
  if (!bare_game_) return 0;
  Game game = bare_game_->Branch();
  MoveReader reader = reader_;
  std::span<const Token> rest = words;
  while (!rest.empty() && PlayMove(game, reader, rest).ok()) continue;
  return words.size() - rest.size();
}

}  // namespace baghchal
