// Gathers the text of one game, and finds where it ends.
#pragma once

#include <set>

#include "protocol/formats/notation/any_move.h"
#include "protocol/formats/records/game_record.h"
#include "protocol/formats/records/line_kind.h"
#include "protocol/formats/text/text_file.h"

namespace baghchal {

class GameSplitter {
 public:
  // Where unnumbered moves could either go on from the line above or start anew, `prefers_games`
  // joins short lines.
  GameSplitter(const Rules& rules, bool prefers_games, const NoteHandler& on_note)
      : rules_(rules), prefers_games_(prefers_games), on_note_(on_note) {}

  // Reads from the cursor to the game's end. Returns whether another game follows on that line.
  bool Read(TextFile& file);

  const std::string& text() const { return text_; }
  std::span<const Token> tokens() const { return tokens_; }
  // The error, if the game is not UTF-8 or exceeds a limit on its size.
  const std::optional<LineFault>& fault() const { return fault_; }
  bool IsOnlyComment() const { return IsBare() && words_ == 0 && !has_result_ && !IsInBrackets(); }

 private:
  bool IsInBrackets() const { return is_in_comment_ || depth_ > 0; }
  // Whether it has no tags and no move numbers to show where it ends.
  bool IsBare() const { return tags_.empty() && !has_numbers_; }
  std::size_t TakeLine(std::string_view line);
  void Take(const Token& token);
  bool StartsNextGame(const Token& token, bool starts_line) const;
  bool GoesOn(TextFile& file);
  bool GoesOnUnnumbered(const LineKind& line, std::int64_t number);

  const Rules rules_;
  const bool prefers_games_;
  const NoteHandler& on_note_;
  std::string text_;
  std::vector<Token> tokens_;
  std::optional<LineFault> fault_;
  Token previous_ = {Token::kGap};  // The last one outside brackets that is no comment or mark.
  std::optional<Game> bare_game_ = Game(Position(), rules_);  // While all its moves are legal.
  MoveReader reader_;
  std::set<std::string> tags_;  // Their names, in lower case.
  std::size_t words_ = 0;       // Counted outside brackets.
  int depth_ = 0;
  bool is_in_comment_ = false;
  bool follows_blank_ = false;
  bool is_wrapped_ = false;  // Whether unnumbered moves were found to run over several lines.
  bool has_numbers_ = false;
  bool has_result_ = false;
  bool has_score_ = false;  // A result such as 1-0, which may follow a result in words.
};

}  // namespace baghchal
