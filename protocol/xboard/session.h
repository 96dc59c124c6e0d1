// The Chess Engine Communication Protocol, version 2, as XBoard speaks it.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "engine/engine.h"
#include "protocol/io/input.h"
#include "protocol/xboard/pointer.h"
#include "protocol/xboard/text.h"

namespace baghchal::xboard {

// Until quit or the end of input.
void Serve(Engine& engine, LineReader& input);

// The engine keeps the game, and moves whenever it is its side's turn. The thread that reads
// commands and the one that thinks share the state below, under one mutex.
class Session {
 public:
  explicit Session(Engine& engine) : engine_(engine), game_(Position(), engine.options().rules) {}
  // Lets a move that is being thought about be made.
  ~Session();

  void Execute(const std::string& line);
  // Ends any search without a move.
  void Abandon();

 private:
  // Each returns nothing if the command is not of its kind.
  std::optional<absl::Status> ExecuteAtOnce(const std::string& name, Words words);
  std::optional<absl::Status> ChangeGame(const std::string& name, Words words);
  std::optional<absl::Status> ChangeSettings(const std::string& name, const std::string& argument);

  void NewGame();
  void SetBoard(Words words);
  void UserMove(const std::string& text);
  absl::Status TakeBack(std::size_t plies);
  absl::Status SetOption(const std::string& name, std::string value);
  void Hint();

  void AwaitSearch();
  void ThinkIfDue();
  Limits LimitsForMove() const;
  void Think(const Game& game, const Limits& limits);
  void MakeMove(Move move);

  Engine& engine_;
  std::mutex mutex_;
  Game game_;
  bool position_refused_ = false;
  std::optional<Side> own_side_ = kTigers;  // Nothing in force mode.
  bool analysing_ = false;
  bool show_thinking_ = false;
  Pointer pointer_;

  Level level_;
  std::optional<Duration> own_time_;
  std::optional<Duration> move_time_;
  std::optional<int> depth_;

  bool owes_move_ = false;
  std::vector<std::string> pings_;  // To be answered after that move.
  std::unique_ptr<SearchControl> control_ = std::make_unique<SearchControl>();
  std::jthread search_;
};

}  // namespace baghchal::xboard
