// Reads one game of PGN, or one bare list of moves, line by line.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "protocol/notation/any_move.h"
#include "protocol/records/game_record.h"
#include "protocol/text/text_file.h"

namespace baghchal {

inline constexpr std::size_t kMaxGameBytes = std::size_t{4} << 20;

// After a fault it still reads on to the end of the game, so that the next one is found.
class GameParser {
 public:
  GameParser(std::int64_t first_line, const Rules& rules, NoteHandler on_note);

  // Returns the part of the line that belongs to the next game, if this one has ended.
  std::optional<std::string> Take(const NumberedLine& line);
  Record Finish();

  bool has_tags() const { return !tag_names_.empty(); }
  // Whether it has no tags and no move numbers to show where it ends.
  bool IsBare() const { return !has_tags() && !has_numbers_; }
  bool IsOnlyComment() const {
    return IsBare() && moves_seen_ == 0 && !has_result_ && !refusal_ && !IsInBrackets();
  }
  bool MayHaveEnded() const { return moves_seen_ > 0 && after_blank_line_; }
  bool IsInBrackets() const { return comment_ || variation_depth_ > 0; }
  // How many of these could be played next.
  int CountPlayable(std::span<const std::string> moves);

 private:
  bool TakeTagLine(std::string_view& text);
  void TakeComment(std::string_view& text);
  bool TakeWord(std::string_view& text, bool starts_line);
  bool StartsAnotherGame(const MoveWord& word, std::string_view rest, bool starts_line) const;
  void TakeRestAsComment(const std::string& text);
  void TakeResult(const std::string& result);
  void CheckNumber(const std::string& text);
  void Play(const MoveWord& word);
  void AddComment(const std::string& text);
  void CheckResult();
  void Fail(std::int64_t line, const absl::Status& cause);

  const std::int64_t first_line_;
  const NoteHandler on_note_;
  GameRecord record_;
  MoveReader moves_;
  std::optional<Record> refusal_;
  std::set<std::string> tag_names_;
  std::int64_t line_ = 0;
  std::int64_t bracket_line_ = 0;
  std::size_t bytes_ = 0;
  std::size_t moves_seen_ = 0;
  std::optional<std::string> comment_;  // While one is open.
  int variation_depth_ = 0;
  std::int64_t number_offset_ = 0;
  bool is_misnumbered_ = false;
  bool has_numbers_ = false;
  bool has_variations_ = false;
  bool has_result_ = false;
  bool after_blank_line_ = false;
};

}  // namespace baghchal
