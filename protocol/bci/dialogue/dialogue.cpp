#include "protocol/bci/dialogue/dialogue.h"

#include "engine/system/status_macros.h"
#include "engine/tables/table.h"
#include "messages/options.h"
#include "messages/protocols.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

absl::Status Dialogue::Run() {
  settings_.OpenTables(on_note_);
  RETURN_IF_ERROR(engine_.Configure(settings_.engine));
  while (output_is_open_) {
    const Command command = inbox_.Take();
    if (command.is_end_of_input || command.Is("quit")) break;
    seen_ = 0;
    is_stopped_ = false;
    Execute(command);
  }
  return absl::OkStatus();
}

absl::StatusOr<Report> Dialogue::Search(const SearchRequest& request,
                                        const SearchObserver& observer) {
  absl::StatusOr<Report> report = engine_.Search(game_, request, observer);
  if (report.ok() && report->ran_out_of_memory)
    SayNote("warning: " + MessageOf(msg::search_out_of_memory()));
  return report;
}

bool Dialogue::ShouldStop() {
  // A script may queue thousands of commands. Each call looks twice as far ahead as the last, so
  // that a short search spends little time on them and a long one soon sees them all.
  const std::size_t count = std::min(inbox_.size() - seen_, seen_ + 64);
  for (std::size_t i = 0; i < count && !is_stopped_; ++i) {
    const Reaction reaction = ReactTo(inbox_.Peek(seen_));
    is_stopped_ = reaction == Reaction::kStopSearch;
    if (reaction == Reaction::kRunNow && seen_ == 0) {
      Execute(inbox_.Take());
    } else {
      ++seen_;
    }
  }
  return is_stopped_ || !output_is_open_;
}

void Dialogue::HoldAnswer(const std::function<bool()>& must_hold) {
  while (!ShouldStop() && must_hold()) inbox_.Peek(seen_);
}

absl::Status Dialogue::SetOption(const std::string& name, const std::string& value) {
  if (IsSameOptionName(name, kClearHashButton)) {
    engine_.ClearHash();
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(const Option option, FindOption(options_, name));
  if (value.empty() && option.if_cleared.empty()) return msg::missing_option_value(option.name);
  const Settings old = settings_;
  RETURN_IF_ERROR(option.set(value.empty() ? option.if_cleared : value));
  absl::Status status = ApplySettings(old);
  if (status.ok()) return status;
  settings_ = old;
  return msg::option_refused(option.name, Printable(value), status);
}

absl::Status Dialogue::ApplySettings(const Settings& old) {
  if (settings_.eval_file != old.eval_file) RETURN_IF_ERROR(settings_.LoadWeights());
  // The user may have generated the tables since the last note that there were none.
  const BlockedGoats rule = settings_.rules.blocked_goats;
  const bool have_appeared = old.engine.tablebase && !old.engine.tablebase->HasFiles(rule) &&
                             !FindTables(old.engine.tablebase->folder(), rule).empty();
  if (settings_.tables != old.tables || have_appeared) settings_.OpenTables(on_note_);
  RETURN_IF_ERROR(engine_.Configure(settings_.engine));
  game_.set_rules(settings_.rules);
  return absl::OkStatus();
}

}  // namespace baghchal
