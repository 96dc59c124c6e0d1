// Carries out BCI commands in order, with each search on a thread of its own.
#pragma once

#include <optional>
#include <thread>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/engine.h"
#include "protocol/bci/dialect.h"
#include "protocol/bci/inbox.h"
#include "protocol/io/input.h"
#include "protocol/text/words.h"

namespace baghchal {

// Speaks BCI, or the dialect that it is greeted in, until the input ends.
void ServeBci(Engine& engine, LineReader& input);

class BciSession {
 public:
  explicit BciSession(Engine& engine);

  // Unless the command may overtake it, this first waits for the running search to end.
  void Execute(const Command& command);

 private:
  absl::Status Dispatch(const Command& command, Words words);
  void AnswerRefusal(const Command& command, const absl::Status& cause);

  absl::Status SetOption(const std::string& arguments);
  absl::Status SetPosition(Words words);
  absl::Status AddMoves(Words words);
  absl::Status Go(Words words, const std::shared_ptr<SearchControl>& control);
  absl::Status Query(Words words) const;
  absl::Status Draw() const;
  absl::Status Evaluate() const;
  absl::Status CheckPosition() const;

  Engine& engine_;
  const EngineOptions defaults_;
  Dialect dialect_ = kDialects.front();
  Game game_;
  bool position_refused_ = false;
  std::jthread search_;  // Last, so that it is joined while the rest still exists.
};

}  // namespace baghchal
