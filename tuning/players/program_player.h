// An engine that runs as a program and speaks BCI or UGI. It is never waited for past a deadline,
// and after any fault it is killed, to be started afresh.
#pragma once

#include <atomic>
#include <memory>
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
  // The same, but it prints nothing, and a failure is like those of the functions below.
  absl::Status StartQuietly();
  // The engine gets `seed` if it has a Seed option that the user has not set.
  absl::Status NewGame(int seed) override;
  absl::StatusOr<Answer> Think(const Game& game, const Limits& limits, Duration timeout) override;
  std::deque<std::string> Kill() override;

  // Sends the commands, each with its line end, and then acts as Process::Await.
  absl::StatusOr<std::vector<std::string>> Ask(const std::string& commands, const std::string& word,
                                               Duration timeout,
                                               const std::function<void(Words)>& on_other = {});
  // Sends commands that get no answer yet. A failure shows at the next question.
  void Tell(const std::string& commands);
  // Sends the commands and "isready", and waits for the answer.
  absl::Status Synchronise(const std::string& commands,
                           const std::function<void(Words)>& on_line = {});
  // Whether the engine ends when it is told to. If not, it is killed.
  bool Quit(Duration timeout);

  const EngineInfo& introduction() const { return introduction_; }
  // What has been sent and heard since it was last forgotten.
  const std::deque<std::string>& dialogue() const { return recent_.dialogue; }
  void ForgetDialogue() { recent_.dialogue.clear(); }

 private:
  absl::Status Launch();
  absl::Status Handshake(const std::string& protocol);
  absl::Status SendOptions();
  void Observe(Process::Stream stream, std::string_view line);
  absl::Status Fault(const absl::Status& cause, const std::string& awaited);

  EngineSpec spec_;
  const Rules rules_;
  DialogueLog& log_;
  const std::string label_;  // In the log.
  EngineInfo introduction_;
  RecentLines recent_;  // Another thread writes its errors for as long as the process lives.
  std::atomic<std::size_t> error_bytes_ = 0;  // Since the last command.
  std::unique_ptr<Process> process_;
};

// "position startpos moves ..." or "position fen ... moves ...", with no line end.
std::string PositionCommand(const Game& game);
// Prints the end of an engine's standard error, if it wrote any.
void PrintErrorOutput(const std::string& engine, const std::deque<std::string>& lines);

}  // namespace baghchal
