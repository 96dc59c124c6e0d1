#include "protocol/formats/records/game_splitter.h"

#include <set>

#include "absl/strings/ascii.h"
#include "messages/input.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/records/line_kind.h"

namespace baghchal {
namespace {

constexpr std::size_t kMaxGameBytes = std::size_t{4} << 20;

// A line such as "b2b33" has letters and digits, but no three letters in a row.
bool ResemblesMoves(const std::string& line) {
  int longest_run = 0;
  for (int run = 0; const char letter : line)
    longest_run = std::max(longest_run, run = absl::ascii_isalpha(letter) ? run + 1 : 0);
  return longest_run > 0 && longest_run < 3 && std::ranges::any_of(line, absl::ascii_isdigit);
}

// Unnumbered moves, played for as long as they are legal.
struct Trial {
  // Returns how many of the words were played.
  std::size_t Play(std::span<const Token> words) {
    std::span<const Token> rest = words;
    while (is_legal && !rest.empty()) is_legal = PlayMove(game, reader, rest).ok();
    return words.size() - rest.size();
  }

  Game game;
  MoveReader reader;
  bool is_legal = true;
};

class GameSplitter {
 public:
  GameSplitter(const Rules& rules, bool wants_games, const NoteHandler& on_note)
      : wants_games_(wants_games), on_note_(on_note), so_far_{Game(Position(), rules)} {}

  GameText Read(TextFile& file) {
    GameText game;
    do {
      const std::int64_t number = file.line();
      const std::string_view line = *file.Peek();
      const std::size_t length = TakeLine(line);
      if (length > kMaxLineBytes)
        is_in_comment_ = false;  // Its end may be in the part that is cut.
      game.ends_amid_line = length < line.size();
      if (!game.fault) game.text.append(line, 0, length).append("\n");
      if (const auto fault = file.Skip(length); !game.fault) game.fault = fault;
      if (const absl::Status fault = CheckLimits(game.text); !game.fault && !fault.ok())
        game.fault = {number, fault};
    } while (!game.ends_amid_line && (!has_score_ || is_in_comment_) && file.Peek() &&
             GoesOn(file));
    game.is_only_comment = IsBare() && words_ == 0 && !has_result_ && !IsInBrackets();
    return game;
  }

 private:
  bool IsInBrackets() const { return is_in_comment_ || depth_ > 0; }
  // Whether it has no tags and no move numbers to show where it ends.
  bool IsBare() const { return tags_.empty() && !has_numbers_; }

  absl::Status CheckLimits(const std::string& text) const {
    if (tags_.size() > kMaxTags) return msg::too_many_tags();
    if (words_ > 2 * kMaxGamePlies) return msg::too_many_plies();  // A move may be two words.
    return text.size() > kMaxGameBytes ? msg::game_text_too_long() : absl::OkStatus();
  }

  // Returns how much of the line belongs to this game.
  std::size_t TakeLine(std::string_view line) {
    std::size_t start = IsSkippedLine(line) ? line.size() : 0;
    if (is_in_comment_) {
      is_in_comment_ = line.find('}') == std::string::npos;
      start = is_in_comment_ ? line.size() : line.find('}') + 1;
    }
    std::size_t end = line.size();
    std::vector<Token> words;
    bool starts_line = start == 0;
    Tokenize(line.substr(start), [&](const Token& token) {
      if (!Take(token, std::exchange(starts_line, false))) end = start + token.offset;
      if (token.kind == Token::kWord && depth_ == 0 && IsBare()) words.push_back(token);
      return end == line.size();
    });
    so_far_.Play(words);
    follows_blank_ = FirstCharacter(line).empty();
    return end;
  }

  // Returns false if the token starts the next game.
  bool Take(const Token& token, bool starts_line) {
    is_in_comment_ = token.IsUnclosedComment();
    if (!has_result_) depth_ = std::max(depth_ + token.DepthChange(), 0);
    if (depth_ > 0 || token.IsAside()) return true;
    if (has_result_) {
      if (StartsAGame(token, previous_)) return false;
      // Words such as "draw" were only a remark if a numbered move follows them.
      if (previous_.kind == Token::kNumber && IsMoveLike(token.value)) has_result_ = has_score_;
    } else if (token.kind == Token::kNumber) {
      if (token.value == "1" && words_ > (starts_line ? 0U : 1U)) return false;
      has_numbers_ = true;
    } else if (token.kind == Token::kTag) {
      // After a game of only tags, the next repeats one: its Event, or any below a blank line.
      const std::string name = absl::AsciiStrToLower(SplitOnce(token.value, '\n').first);
      const bool is_repeated = tags_.size() <= kMaxTags && !tags_.insert(name).second;
      if (words_ > 0 || (is_repeated && (name == "event" || (follows_blank_ && starts_line))))
        return false;
    }
    has_result_ |= token.kind == Token::kResult;
    has_score_ |= IsScore(token);
    words_ += token.kind == Token::kWord ? 1 : 0;
    previous_ = token;
    return true;
  }

  // Whether the next line belongs to this game.
  bool GoesOn(TextFile& file) {
    const std::string text(*file.Peek());
    const LineKind line(text);
    // A bracket that is left open must not swallow the games after it.
    const bool may_be_quoted = is_in_comment_ && !follows_blank_ && !text.starts_with("[Event ");
    if (IsInBrackets()) return line.kind != LineKind::kTag || may_be_quoted;
    if (line.kind == LineKind::kBlank) return true;
    if (line.kind == LineKind::kPosition) return false;
    const bool is_text = line.kind == LineKind::kOther && !line.words.empty();
    const bool is_result = line.first.kind == Token::kResult;
    if (has_result_) return line.IsAmidGame() || (is_result && !is_text);

    const bool looks_like_ours =
        !tags_.empty() || !has_numbers_ || line.StartsClearly() || is_result;
    const bool may_be_title = words_ > 0 && (follows_blank_ || !looks_like_ours);
    if (is_text && may_be_title && !ResemblesMoves(text))
      return LineKind(std::string(file.Peek(text.size() + 1).value_or(""))).IsAmidGame();
    if (!IsBare() || is_result || (line.StartsClearly() && !is_text)) return true;
    if (is_text) return is_wrapped_;
    return line.moves == 0 || GoesOnUnnumbered(line.words, file.line());
  }

  // Unnumbered moves may be one game to a line, or one game over many lines, so pick the reading
  // with more legal moves.
  bool GoesOnUnnumbered(std::span<const Token> words, std::int64_t line) {
    const std::size_t afresh = Trial{Game(Position(), so_far_.game.rules())}.Play(words);
    if (afresh == 0 && is_wrapped_) return true;
    const std::size_t onwards =
        Trial{so_far_.game.Branch(), so_far_.reader, so_far_.is_legal}.Play(words);
    if (is_wrapped_ && onwards < afresh) on_note_(line, msg::line_starts_new_game());
    if (onwards != afresh) return is_wrapped_ = onwards > afresh;
    if (is_wrapped_ || onwards < words.size()) return is_wrapped_;
    const bool goes_on = wants_games_ && onwards <= 2;
    on_note_(line, goes_on ? msg::lines_assumed_one_game() : msg::lines_assumed_separate_games());
    return goes_on;
  }

  const bool wants_games_;
  const NoteHandler& on_note_;
  Trial so_far_;
  Token previous_ = {Token::kGap};  // The last one outside brackets that is no aside.
  std::set<std::string> tags_;      // Their names, in lower case.
  std::size_t words_ = 0;           // Counted outside brackets.
  int depth_ = 0;
  bool is_in_comment_ = false;
  bool follows_blank_ = false;
  bool is_wrapped_ = false;  // Whether unnumbered moves were found to run over several lines.
  bool has_numbers_ = false;
  bool has_result_ = false;
  bool has_score_ = false;  // A result such as 1-0, which may follow a result in words.
};

}  // namespace

GameText ReadGameText(TextFile& file, const Rules& rules, bool wants_games,
                      const NoteHandler& on_note) {
  return GameSplitter(rules, wants_games, on_note).Read(file);
}

}  // namespace baghchal
