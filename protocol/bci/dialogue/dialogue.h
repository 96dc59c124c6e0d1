// What BCI and XBoard share: the engine, its options, and reading commands during a search.
//
// Commands run in order on one thread, searches included. A running search calls ShouldStop, which
// looks through the commands that are waiting and asks the protocol how to react to each. So a
// protocol's state needs no lock.
#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "protocol/bci/dialogue/inbox.h"
#include "protocol/bci/options/option_table.h"

namespace baghchal {

class Dialogue {
 public:
  // Writes a line, from any thread. Returns false once nobody is listening.
  using Output = std::function<bool(const std::string&)>;

  // Run will configure `engine`. Its tablebase then sends warnings to this object.
  Dialogue(Engine& engine, Settings settings, Inbox& inbox, Output output)
      : engine_(engine),
        settings_(std::move(settings)),
        inbox_(inbox),
        output_(std::move(output)) {}
  virtual ~Dialogue() = default;

  // Opens the tables, and then runs commands until quit, or until the input or the output ends.
  absl::Status Run();

 protected:
  enum class Reaction : std::uint8_t {
    kWait,        // Run the command after the search.
    kRunNow,      // Run it during the search, unless an earlier command is waiting.
    kStopSearch,  // End the search, and then run the command in its turn.
  };

  virtual void Execute(const Command& command) = 0;
  // Called once, in order, for each command that is waiting while a search runs.
  virtual Reaction ReactTo(const Command& command) = 0;
  virtual void SayNote(const std::string& note) = 0;

  void Say(const std::string& line) {
    if (!output_(line)) output_is_open_ = false;
  }
  // Searches the game's last position, and warns if the search runs out of memory.
  absl::StatusOr<Report> Search(const SearchRequest& request, const SearchObserver& observer = {});
  bool ShouldStop();
  // After the search has finished, waits until a command stops it or `must_hold` returns false.
  void HoldAnswer(const std::function<bool()>& must_hold);
  // Sets the option or presses the button. On failure nothing changes.
  absl::Status SetOption(const std::string& name, const std::string& value);

  Engine& engine_;
  Settings settings_;
  Options options_ = OptionsOf(settings_);
  Game game_{Position(), settings_.rules};
  bool position_refused_ = false;

 private:
  absl::Status ApplySettings(const Settings& old);

  Inbox& inbox_;
  const Output output_;
  const Settings::OnNote on_note_ = [this](const std::string& note) { SayNote(note); };
  std::atomic<bool> output_is_open_ = true;
  std::size_t seen_ = 0;  // How many of the waiting commands this search has reacted to.
  bool is_stopped_ = false;
};

}  // namespace baghchal
