// Gathers the lines of one game, and finds where it ends.
#pragma once

#include "protocol/formats/notation/any_move.h"
#include "protocol/formats/records/game_record.h"
#include "protocol/formats/records/line_kind.h"
#include "protocol/formats/text/text_file.h"

namespace baghchal {

class GameSplitter {
 public:
  explicit GameSplitter(const Rules& rules) : bare_game_(Game(Position(), rules)) {}

  // Returns the part of the line that belongs to the next game, if this one has ended.
  std::optional<std::string> Take(const NumberedLine& line, const LineKind& kind);

  const std::string& text() const { return text_; }
  std::span<const Token> tokens() const { return tokens_; }
  // The error, if the game has exceeded a limit on its size.
  const std::optional<Record>& refusal() const { return refusal_; }
  bool IsOnlyComment() const { return IsBare() && words_ == 0 && !has_result_ && !IsInBrackets(); }
  bool IsInBrackets() const { return is_in_comment_ || depth_ > 0; }
  bool has_result() const { return has_result_; }
  bool has_tags() const { return tags_ > 0; }
  // Whether it has no tags and no move numbers to show where it ends.
  bool IsBare() const { return !has_tags() && !has_numbers_; }
  // Whether `next`, a line with other text in it, could be a title instead of a part of this game.
  bool MayPrecedeTitle(const LineKind& next) const {
    const bool looks_like_ours =
        has_tags() || !has_numbers_ || next.StartsClearly() || next.first.kind == Token::kResult;
    return words_ > 0 && (follows_blank_ || !looks_like_ours);
  }
  // How many of these words could be played as the next moves of a bare game.
  std::size_t CountPlayable(std::span<const Token> words) const;

 private:
  std::vector<Token> TokensOf(const NumberedLine& line, const LineKind& kind) const;
  void Keep(Token token);
  absl::Status CheckLimits(const NumberedLine& line) const;
  bool StartsNextGame(const Token& token, bool starts_line) const;

  std::string text_;
  std::vector<Token> tokens_;
  std::optional<Record> refusal_;
  std::optional<Game> bare_game_;  // The moves of a bare game, while they are all legal.
  MoveReader reader_;
  std::size_t words_ = 0;  // Counted outside brackets.
  int tags_ = 0;
  int depth_ = 0;
  bool is_in_comment_ = false;
  bool follows_blank_ = false;
  bool has_event_ = false;
  bool has_numbers_ = false;
  bool has_result_ = false;
  bool has_score_ = false;  // A result such as 1-0, which may follow a result in words.
};

}  // namespace baghchal
