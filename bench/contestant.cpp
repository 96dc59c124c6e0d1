#include "bench/contestant.h"

#include <fstream>

#include "messages/bench.h"

namespace baghchal {

Contestant::Contestant(const std::string& command)
    : process_(Process::Start(SplitCommand(command).value()).value()) {
  Ask("bci", "bciok");
}

std::vector<std::string> Contestant::Ask(const std::string& text, const std::string& answer) {
  const Deadline deadline = In(std::chrono::minutes(10));
  if (const absl::Status sent = process_->Write(text + "\n", deadline); !sent.ok())
    throw absl::BadStatusOrAccess(sent);
  const auto take_note = [&](Words words) {
    has_threads_ |= words[0] == "option" && WordAfter(words, "name") == "Threads";
    if (const std::string nodes = WordAfter(words, "nodes"); !nodes.empty())
      nodes_ = std::stod(nodes);
  };
  return process_->Await(answer, deadline, take_note).value();
}

double Contestant::PeakMebibytes() const {
  std::ifstream status(absl::StrCat("/proc/", process_->id(), "/status"));
  double kibibytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:" && status >> kibibytes) return kibibytes / 1024;
  }
  throw absl::BadStatusOrAccess(msg::no_peak_memory());
}

}  // namespace baghchal
