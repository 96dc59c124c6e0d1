// Reads one game, line by line, from the tokens of notation/tokenizer.h:
//
//   game       =  tag*  line  result?
//   line       =  (number | move | mark | comment | variation)*
//   variation  =  "(" line ")"        in place of the move before it
//   move       =  word | point point  the second only where no goat can be placed
//
// People also put remarks in round brackets, so a variation that cannot be read is kept as a
// comment. After any other fault it reads on to the end of the game, so that the next one is found.
#pragma once

#include <set>

#include "protocol/notation/any_move.h"
#include "protocol/notation/tokenizer.h"
#include "protocol/records/game_record.h"
#include "protocol/text/text_file.h"

namespace baghchal {

inline constexpr std::size_t kMaxGameBytes = std::size_t{4} << 20;
inline constexpr int kMaxVariationDepth = 32;

class GameParser {
 public:
  GameParser(std::int64_t first_line, const Rules& rules, NoteHandler on_note)
      : first_line_(first_line), on_note_(std::move(on_note)), record_{Game(Position(), rules)} {}

  // Returns the part of the line that belongs to the next game, if this one has ended.
  std::optional<std::string> Take(const NumberedLine& line);
  Record Finish();
  // Instead of those two, for a text that must be one game. Without a `start` it may name its own.
  Record ReadAll(const std::string& text, std::optional<Position> start = {});

  bool has_tags() const { return !tag_names_.empty(); }
  bool has_moves() const { return moves_seen_ > 0; }
  // Whether it has no tags and no move numbers to show where it ends.
  bool IsBare() const { return !has_tags() && !has_numbers_; }
  bool IsOnlyComment() const {
    return IsBare() && !has_moves() && !has_result_ && !refusal_ && !IsInBrackets();
  }
  bool IsInBrackets() const { return comment_ || depth_ > 0; }
  bool is_after_blank_line() const { return is_after_blank_line_; }
  // How many of the line's moves could be played next, and whether that is all of them.
  std::pair<int, bool> TryMoves(const std::string& line);

 private:
  struct OpenVariation {
    Variation line;
    Move replaced;
  };

  bool StartsNextGame(const Token& token, bool starts_line) const;
  absl::Status Apply(const Token& token, Tokenizer& tokens);
  absl::Status TakeTag(const Token& tag);
  absl::Status TakeNumber(const std::string& text);
  void TakeComment(const Token& token);
  void TakeResult(const Token& token);
  absl::Status Open();
  absl::Status Close();
  Variation LeaveVariation();
  void Check(const absl::Status& fault);
  // False after a fault, and within brackets that are no variation.
  bool IsReading() const { return !refusal_ && std::ssize(variations_) == depth_; }
  std::size_t PliesOfLine() const;
  Annotation& LastAnnotation();
  void AddComment(const std::string& text);
  void Fail(std::int64_t line, const absl::Status& cause);

  const std::int64_t first_line_;
  const NoteHandler on_note_;
  GameRecord record_;
  Game& game_ = record_.game;  // Within a variation, it follows that.
  MoveReader moves_;
  std::optional<Record> refusal_;
  std::set<std::string> tag_names_;
  std::optional<std::string> comment_;     // While one is open.
  std::vector<OpenVariation> variations_;  // Outermost first. None if they cannot be read.
  int depth_ = 0;                          // Of round brackets.
  std::string bracketed_text_;             // From the outermost one on.
  std::int64_t line_ = 0;
  std::int64_t bracket_line_ = 0;
  std::size_t bytes_ = 0;
  std::size_t moves_seen_ = 0;
  std::optional<std::int64_t> number_offset_ = 0;  // None once a number was out of order.
  bool is_set_up_ = false;
  bool has_numbers_ = false;
  bool has_result_ = false;
  bool is_after_blank_line_ = false;
};

}  // namespace baghchal
