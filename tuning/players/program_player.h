// An engine that runs as a program and speaks BCI or UGI. Every wait for it has a deadline. After
// any fault it is killed, and the next Start runs it again.
#pragma once

#include <atomic>
#include <memory>
#include <span>
#include <string>

#include "tuning/players/engine_spec.h"
#include "tuning/players/player.h"
#include "tuning/players/process/process.h"
#include "tuning/players/transcript.h"

namespace baghchal {

class ProgramPlayer final : public Player {
 public:
  ProgramPlayer(EngineSpec spec, const Rules& rules, DialogueLog& log);
  ~ProgramPlayer() override;

  // A failure names the engine, and prints the end of its standard error.
  absl::Status Start() override;
  // The same, but a failure prints nothing and does not name the engine.
  absl::Status StartQuietly();
  // The engine gets `seed` if it has a Seed option that the user has not set.
  absl::Status NewGame(int seed) override;
  absl::StatusOr<Answer> Think(const Game& game, const Limits& limits, Duration timeout) override;
  // An answer for each of the best `lines` moves. Only the first has `move`. The caller sets
  // MultiPV.
  absl::StatusOr<std::vector<Answer>> Analyse(const Game& game, const Limits& limits, int lines,
                                              Duration timeout);
  // Sends these in place of the rules and options that it had. The engine must be running.
  absl::Status Configure(const Rules& rules, OptionValues options);
  void Log(const std::string& remark) override { log_.Write(label_ + " #", remark); }
  std::deque<std::string> Kill() override;

  // Sends the commands, each with its line end, and then acts as Process::Await.
  absl::StatusOr<std::vector<std::string>> Ask(const std::string& commands, const std::string& word,
                                               Duration timeout,
                                               const std::function<void(Words)>& on_other = {});
  // Sends commands that get no answer yet. A failure is reported by the next Ask.
  void Tell(const std::string& commands);
  // Sends the commands and "isready", and waits for the answer.
  absl::Status Synchronise(const std::string& commands,
                           const std::function<void(Words)>& on_line = {});
  // Sends "quit", and returns whether the engine ends within its `shutdown` time. If not, it is
  // killed. Its input is closed after `keep_input_open`.
  bool Quit(Duration keep_input_open);

  bool is_running() const override { return process_ != nullptr; }
  const EngineSpec& spec() const { return spec_; }
  const EngineInfo& info() const { return spec_.info; }
  // The last lines sent and received since ForgetDialogue.
  const std::deque<std::string>& dialogue() const { return recent_.dialogue; }
  void ForgetDialogue() { recent_.dialogue.clear(); }

 private:
  absl::Status Launch();
  absl::Status Handshake(const std::string& protocol);
  absl::Status SendOptions();
  void Observe(Process::Stream stream, std::string_view line);
  // Kills the engine, and says how it failed to send the word `awaited`.
  absl::Status Fault(const absl::Status& cause, const std::string& awaited);

  EngineSpec spec_;
  Rules rules_;
  DialogueLog& log_;
  const std::string label_;  // In the log.
  RecentLines recent_;       // While the process runs, another thread writes `errors`.
  std::atomic<std::size_t> error_bytes_ = 0;  // Since the last command.
  std::unique_ptr<Process> process_;
};

using Lineup = std::vector<std::unique_ptr<Player>>;
// A player for each engine, for one thread to use. None is started yet.
Lineup MakePlayers(std::span<const EngineSpec> engines, const Rules& rules, DialogueLog& log);
// "position startpos moves ..." or "position fen ... moves ...", with no line end.
std::string PositionCommand(const Game& game);
// Prints the end of an engine's standard error, if it wrote any.
void PrintErrorOutput(const std::string& engine, const std::deque<std::string>& lines);

}  // namespace baghchal
