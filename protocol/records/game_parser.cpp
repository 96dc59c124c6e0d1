#include "protocol/records/game_parser.h"

#include <algorithm>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/numbers.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "protocol/notation/normalise.h"
#include "protocol/records/line_kind.h"
#include "protocol/records/pgn_tags.h"
#include "protocol/text/words.h"

namespace baghchal {
namespace {

constexpr std::size_t kMaxTags = 1'000;

// A bracket ends a word, except in "1)" and in the OBX jump "mA1C1(B1)".
std::size_t WordLength(std::string_view text, bool in_variation) {
  std::size_t end = 1;
  while (end < text.size() && !absl::StrContains("{}();#$", text[end]) &&
         !StartsWithSpace(text.substr(end)))
    ++end;
  const std::string_view rest = text.substr(end);
  if (absl::ascii_tolower(text[0]) == 'm' && rest.size() >= 4 && rest[0] == '(' && rest[3] == ')')
    return end + 4;
  const bool is_number = std::ranges::all_of(text.substr(0, end), absl::ascii_isdigit);
  return is_number && !in_variation && rest.starts_with(')') ? end + 1 : end;
}

}  // namespace

GameParser::GameParser(std::int64_t first_line, const Rules& rules, NoteHandler on_note)
    : first_line_(first_line), on_note_(std::move(on_note)), record_{Game(Position(), rules)} {}

std::optional<std::string> GameParser::Take(const NumberedLine& line) {
  line_ = line.number;
  std::string_view text = line.text;
  SkipSpace(text);
  // A bracket that is left open must not swallow the games after it.
  const bool after_blank_line = std::exchange(after_blank_line_, text.empty());
  if (IsInBrackets() && (after_blank_line || !comment_) && StartsWithTag(text)) return line.text;
  if ((bytes_ += text.size()) > kMaxGameBytes) Fail(line_, Refuse("the game is longer than 4 MiB"));
  if (line.too_long) Fail(line_, line.status());
  if (line.too_long || (!comment_ && text.starts_with('%'))) return std::nullopt;

  for (bool starts_line = true; !text.empty(); SkipSpace(text), starts_line = false) {
    if (comment_) {
      TakeComment(text);
    } else if (text[0] == '{') {
      if (!IsInBrackets()) bracket_line_ = line_;
      comment_.emplace();
      text.remove_prefix(1);
    } else if (text[0] == ';' || text[0] == '#') {
      if (text[0] == ';') TakeRestAsComment(std::string(text.substr(1)));
      break;
    } else if (has_result_ ||
               !(StartsWithTag(text) ? TakeTagLine(text) : TakeWord(text, starts_line))) {
      return std::string(text);
    }
  }
  return has_result_ && !comment_ ? std::optional<std::string>("") : std::nullopt;
}

// Returns false if the tag is the next game's.
bool GameParser::TakeTagLine(std::string_view& text) {
  if (moves_seen_ > 0) return false;
  std::string_view rest = text;
  const absl::StatusOr<PgnTag> tag = TakeTag(rest);
  const std::string name = tag.ok() ? absl::AsciiStrToLower(tag->name) : "";
  if (name == "event" && tag_names_.contains(name)) return false;
  text = rest;
  if (tag_names_.size() == kMaxTags) Fail(line_, Refuse("the game has more than 1,000 tags"));
  if (refusal_) return true;
  if (!tag_names_.insert(name).second)
    Fail(line_, Refuse("the tag ", tag->name, " is given twice"));
  Fail(line_, tag.ok() ? ApplyTag(*tag, record_) : tag.status());
  return true;
}

void GameParser::TakeComment(std::string_view& text) {
  const std::size_t end = text.find('}');
  if (!refusal_) comment_->append(text.substr(0, end)).append(" ");
  text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
  if (end == std::string_view::npos) return;
  const std::string comment = *std::exchange(comment_, std::nullopt);
  const bool is_xboard_diagram = comment.starts_with("--------------");
  if (!is_xboard_diagram) AddComment(comment);
}

void GameParser::TakeRestAsComment(const std::string& text) {
  const LineKind rest(text);
  if (moves_seen_ > 0 && !rest.moves.empty() && rest.kind == LineKind::kMoves)
    on_note_(line_, "a semicolon starts a comment, so the moves after it are not played");
  AddComment(text);
}

// Returns false if the word is the next game's.
bool GameParser::TakeWord(std::string_view& text, bool starts_line) {
  if (text[0] == '(' || (text[0] == ')' && variation_depth_ > 0)) {
    if (variation_depth_ == 0) bracket_line_ = line_;
    if (!std::exchange(has_variations_, true))
      on_note_(line_, "this game's variations are skipped");
    variation_depth_ += text[0] == '(' ? 1 : -1;
    text.remove_prefix(1);
    return true;
  }
  const std::size_t length = WordLength(text, variation_depth_ > 0);
  const std::string_view rest = text.substr(length);
  const std::string piece =
      variation_depth_ > 0 ? "" : Normalise(std::string(text.substr(0, length)));
  if (IsResult(piece)) {
    TakeResult(piece);
  } else if (piece.starts_with('$') && !refusal_ && moves_seen_ > 0) {
    if (piece.find_first_not_of("0123456789", 1) == std::string::npos)
      record_.annotations[moves_seen_].mark = piece;
  } else if (!piece.empty()) {
    const MoveWord word(piece);
    if (StartsAnotherGame(word, rest, starts_line)) return false;
    Play(word);
  }
  text = rest.substr(rest.starts_with('#') ? 1 : 0);  // On a move, it marks the end of the game.
  return true;
}

// The number "1." starts a new game, unless it is the "1. ..." before the tigers' first move.
bool GameParser::StartsAnotherGame(const MoveWord& word, std::string_view rest,
                                   bool starts_line) const {
  SkipSpace(rest);
  return (word.number == "1." || word.number == "1)") && !rest.starts_with('.') &&
         moves_seen_ > (starts_line ? 0 : 1);
}

void GameParser::TakeResult(const std::string& result) {
  has_result_ = true;
  if (result == "*") return;
  if (record_.stated_result.value_or(result) != result)
    on_note_(line_, "the Result tag says " + *record_.stated_result + ", but the moves end with " +
                        result);
  record_.stated_result = result;
}

// A game from a set-up position may start at any number.
void GameParser::CheckNumber(const std::string& text) {
  std::int64_t number = 0;
  if (refusal_ || !absl::SimpleAtoi(text.substr(0, text.find_first_of(".)")), &number)) return;
  const std::int64_t offset =
      number - static_cast<std::int64_t>(MoveNumber(record_.game, moves_seen_));
  if (moves_seen_ == 0 && offset != 0 && !tag_names_.contains("fen"))
    return Fail(line_, Refuse("the game starts at move ", number, ", with no FEN tag"));
  if (moves_seen_ == 0) number_offset_ = offset;
  if (offset != number_offset_ && !std::exchange(is_misnumbered_, true))
    on_note_(line_, absl::StrCat("move ", number, " is out of order, so moves may be missing"));
}

void GameParser::Play(const MoveWord& word) {
  CheckNumber(word.number);
  has_numbers_ = has_numbers_ || !word.number.empty();
  for (const std::string& text : word.moves) {
    ++moves_seen_;
    if (!refusal_) Fail(line_, PlayMove(record_.game, moves_, text));
  }
  if (!refusal_ && moves_seen_ > 0 && !word.mark.empty())
    record_.annotations[moves_seen_].mark = word.mark;
}

int GameParser::CountPlayable(std::span<const std::string> moves) {
  MoveReader reader = moves_;
  int count = 0;
  while (!refusal_ && count < std::ssize(moves) &&
         PlayMove(record_.game, reader, moves[count]).ok())
    ++count;
  record_.game.UndoTo(record_.game.moves().size() - count);
  return count;
}

void GameParser::AddComment(const std::string& text) {
  const std::string words = JoinWords(SplitWords(text));
  if (refusal_ || variation_depth_ > 0 || words.empty()) return;
  std::string& comment = record_.annotations[moves_seen_].comment;
  comment += (comment.empty() ? "" : " ") + words;
}

// Most programs count blocked goats as lost, and have no tag to say so.
void GameParser::CheckResult() {
  Game& game = record_.game;
  if (!record_.stated_result || !game.LegalMoves().empty()) return;
  if (game.Status() == GameStatus::kGoatsBlockedDraw && record_.stated_result == "0-1" &&
      !tag_names_.contains("blockedgoats")) {
    Rules rules = game.rules();
    rules.blocked_goats = BlockedGoats::kLoss;
    game.set_rules(rules);
    on_note_(first_line_, "the blocked goats lost this game, so BlockedGoats is taken as loss");
  } else if (record_.stated_result != FormatResult(Winner(game.Status()))) {
    on_note_(first_line_, "the result " + *record_.stated_result + " does not fit the end. " +
                              DescribeEnding(game.Status()));
  }
}

void GameParser::Fail(std::int64_t line, const absl::Status& cause) {
  if (!refusal_ && !cause.ok()) refusal_ = {line, cause};
}

Record GameParser::Finish() {
  if (IsInBrackets())
    Fail(bracket_line_,
         Refuse(comment_ ? "a comment" : "a variation", " starts here and never ends"));
  if (refusal_) return *refusal_;
  CheckResult();
  return {first_line_, std::move(record_)};
}

}  // namespace baghchal
