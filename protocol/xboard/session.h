// The Chess Engine Communication Protocol, version 2, as XBoard speaks it.
#pragma once

#include <optional>
#include <string>

#include "protocol/bci/dialogue/dialogue.h"
#include "protocol/xboard/pointer.h"
#include "protocol/xboard/text.h"
#include "protocol/xboard/time_control.h"

namespace baghchal::xboard {

// The engine keeps the game, and moves whenever it is its side's turn.
class Session : public Dialogue {
 public:
  using Dialogue::Dialogue;

 private:
  void Execute(const Command& command) override;
  Reaction ReactTo(const Command& command) override;
  void SayNote(const std::string& note) override {
    Say((note.starts_with("warning") ? "telluser " : "# ") + note);
  }

  // Each returns nothing if the command is not of its kind.
  std::optional<absl::Status> ChangeGame(const std::string& name, const std::string& argument);
  std::optional<absl::Status> ChangeSettings(const std::string& name, const std::string& argument);
  absl::Status ExecuteAtOnce(const std::string& name, const std::string& argument);

  void NewGame();
  void SetBoard(const std::string& fen);
  void UserMove(const std::string& text);
  absl::Status TakeBack(std::size_t plies);
  absl::Status SetOption(const std::string& name, std::string value);
  absl::Status Hint();

  absl::Status ThinkIfDue();
  int Plies() const { return static_cast<int>(game_.moves().size()); }
  void MakeMove(Move move);

  std::optional<Side> own_side_ = kTigers;  // Nothing in force mode.
  bool analysing_ = false;
  bool show_thinking_ = false;
  Pointer pointer_;
  TimeControl time_control_;

  // These two describe the running search.
  bool is_abandoned_ = false;
  bool next_turn_is_waiting_ = false;
};

}  // namespace baghchal::xboard
