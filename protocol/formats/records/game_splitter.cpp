#include "protocol/formats/records/game_splitter.h"

#include "absl/strings/ascii.h"
#include "messages/input.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/normalise.h"

namespace baghchal {
namespace {

constexpr std::size_t kMaxGameBytes = std::size_t{4} << 20;

std::string TagNameOf(const Token& tag) {
  return absl::AsciiStrToLower(SplitOnce(tag.value, '\n').first);
}

// A line such as "b2b33" has letters and digits, but no three letters in a row.
bool ResemblesMoves(const std::string& line) {
  const auto has_letters = [&](int count) {
    return !std::ranges::search_n(line, count, true, {}, absl::ascii_isalpha).empty();
  };
  return has_letters(1) && !has_letters(3) &&
         std::ranges::any_of(Normalise(line), absl::ascii_isdigit);
}

// Plays as many of the words as are legal, and returns how many that is.
std::size_t PlayWhileLegal(Game& game, MoveReader& reader, std::span<const Token> words) {
  std::span<const Token> rest = words;
  while (!rest.empty() && PlayMove(game, reader, rest).ok()) continue;
  return words.size() - rest.size();
}

std::size_t CountPlayable(Game game, MoveReader reader, std::span<const Token> words) {
  return PlayWhileLegal(game, reader, words);
}

}  // namespace

bool GameSplitter::Read(TextFile& file) {
  do {
    const std::int64_t number = file.line();
    const std::string_view line = *file.Peek();
    const std::size_t length = TakeLine(line);
    const bool has_rest = length < line.size();
    if (!fault_) text_.append(line, 0, length).append("\n");
    if (const std::optional<LineFault> fault = file.Skip(length); !fault_) fault_ = fault;
    // A move may be written as two words.
    if (!fault_ && words_ > 2 * kMaxGamePlies) fault_ = {number, msg::too_many_plies()};
    if (!fault_ && text_.size() > kMaxGameBytes) fault_ = {number, msg::game_text_too_long()};
    if (has_rest) return file.Peek().has_value();
  } while ((!has_score_ || is_in_comment_) && GoesOn(file));
  return false;
}

// Returns how much of the line belongs to this game.
std::size_t GameSplitter::TakeLine(std::string_view line) {
  std::size_t start = 0;
  if (is_in_comment_) {
    const std::size_t close = std::min(line.find('}'), line.size());
    is_in_comment_ = close == line.size();
    start = close + (is_in_comment_ ? 0 : 1);
    if (!fault_) tokens_.back().value.append("\n").append(line, 0, close);
    if (!fault_) tokens_.back().written.append("\n").append(line, 0, start);
  } else if (IsOneOf(FirstCharacter(line), {"#", "%"})) {
    start = line.size();
  }
  std::size_t end = line.size();
  std::vector<Token> words;
  bool starts_line = start == 0;
  ForEachToken(line.substr(start), [&](Token token) {
    if (depth_ == 0 && StartsNextGame(token, starts_line)) {
      end = start + token.offset;
      return false;
    }
    starts_line &= token.kind == Token::kLabel;
    Take(token);
    if (token.kind == Token::kWord && depth_ == 0 && IsBare()) words.push_back(token);
    token.offset += text_.size() + start;
    if (!fault_) tokens_.push_back(std::move(token));
    return true;
  });
  if (bare_game_ && PlayWhileLegal(*bare_game_, reader_, words) < words.size()) bare_game_.reset();
  follows_blank_ = FirstCharacter(line).empty();
  // Whatever is open at the end of a line that was cut is probably closed in the rest of it.
  if (end > kMaxLineBytes) {
    is_in_comment_ = false;
    depth_ = 0;
  }
  return end;
}

void GameSplitter::Take(const Token& token) {
  is_in_comment_ = token.IsUnclosedComment();
  if (!has_result_) depth_ = std::max(depth_ + token.DepthChange(), 0);
  if (depth_ > 0 || token.kind == Token::kComment || token.kind == Token::kMark) return;
  if (token.kind == Token::kTag && !fault_) tags_.insert(TagNameOf(token));
  has_numbers_ |= token.kind == Token::kNumber;
  has_result_ |= token.kind == Token::kResult;
  has_score_ |= IsScore(token);
  words_ += token.kind == Token::kWord ? 1 : 0;
  // Words such as "draw" were only a remark if a numbered move follows them.
  if (has_result_ && previous_.kind == Token::kNumber && IsMoveLike(token.value))
    has_result_ = has_score_;
  previous_ = token;
}

bool GameSplitter::StartsNextGame(const Token& token, bool starts_line) const {
  if (has_result_) return StartsAGame(token, previous_);
  if (token.kind == Token::kNumber) return token.value == "1" && words_ > (starts_line ? 0U : 1U);
  if (token.kind != Token::kTag) return false;
  // A game may be only tags. The next then repeats one of them, after a blank line or as its Event.
  const std::string name = TagNameOf(token);
  return words_ > 0 ||
         (tags_.contains(name) && (name == "event" || (follows_blank_ && starts_line)));
}

// Whether the next line belongs to this game.
bool GameSplitter::GoesOn(TextFile& file) {
  if (!file.Peek()) return false;
  const std::string text(*file.Peek());
  const LineKind line(text);
  // A bracket that is left open must not swallow the games after it.
  if (IsInBrackets()) return line.kind != LineKind::kTag || (is_in_comment_ && !follows_blank_);
  if (line.kind == LineKind::kBlank || line.kind == LineKind::kPosition)
    return line.kind == LineKind::kBlank;
  if (has_result_)
    return line.IsAmidGame() || (!line.IsText() && line.first.kind == Token::kResult);

  const bool looks_like_ours =
      !tags_.empty() || !has_numbers_ || line.StartsClearly() || line.first.kind == Token::kResult;
  const bool may_be_title =
      line.IsText() && words_ > 0 && (follows_blank_ || !looks_like_ours) && !ResemblesMoves(text);
  if (may_be_title)
    return LineKind(std::string(file.Peek(text.size() + 1).value_or(""))).IsAmidGame();
  if (!IsBare() || line.kind == LineKind::kTag || line.first.kind == Token::kResult) return true;
  if (line.IsText()) return is_wrapped_;
  return line.moves == 0 || GoesOnUnnumbered(line, file.line());
}

// Unnumbered moves may be one game to a line, or one game over many lines, so pick the reading with
// more legal moves.
bool GameSplitter::GoesOnUnnumbered(const LineKind& line, std::int64_t number) {
  const std::size_t afresh = CountPlayable(Game(Position(), rules_), {}, line.words);
  if (afresh == 0 && is_wrapped_) return true;
  const std::size_t onwards =
      bare_game_ ? CountPlayable(bare_game_->Branch(), reader_, line.words) : 0;
  if (is_wrapped_ && onwards < afresh) on_note_(number, msg::line_starts_new_game());
  if (onwards != afresh) return is_wrapped_ = onwards > afresh;
  if (is_wrapped_ || onwards < line.words.size()) return is_wrapped_;
  const bool goes_on = prefers_games_ && onwards <= 2;
  on_note_(number, goes_on ? msg::lines_assumed_one_game() : msg::lines_assumed_separate_games());
  return goes_on;
}

}  // namespace baghchal
