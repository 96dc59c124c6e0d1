// A session of BCI, or of UCI or UGI if the client greets it with those.
#pragma once

#include "protocol/bci/dialogue/dialogue.h"
#include "protocol/bci/replies.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

// The options that only BCI has.
struct BciSettings {
  bool ponder = false;  // Only tells a GUI that "go ponder" works.
  InfoFields shown;
  // Also hears of each refused command, for a host that passes on the error's code.
  std::function<void(const absl::Status&)> on_error = [](const absl::Status&) {};
};

// All of BCI's options, in the order in which it lists them.
Options BciOptions(Settings& settings, BciSettings& bci);

class BciSession : public Dialogue {
 public:
  BciSession(Engine& engine, Settings settings, BciSettings bci, Inbox& inbox, Output output);

 private:
  void Execute(const Command& command) override;
  Reaction ReactTo(const Command& command) override;
  void SayNote(const std::string& note) override { Say("info string " + note); }

  void SayError(const absl::Status& error);
  absl::Status Dispatch(const Command& command, Words words);
  absl::Status SetOption(const Command& command, Words words);
  absl::Status SetPosition(Words words);
  bool ContinueGame(Words words);
  absl::Status Go(Words words);
  void RunPerft(int depth);
  absl::Status Query(const std::string& topic);
  std::string DescribeEvaluation() const;

  BciSettings bci_;
  std::string id_and_options_;  // Made at the start, so that it lists the defaults.
  Dialect dialect_ = kDialects.front();
  // The last position command. It is cleared when anything else changes the game or its rules.
  std::vector<std::string> position_words_;
  bool is_infinite_ = false;
  bool is_pondering_ = false;
};

}  // namespace baghchal
