// The input is what a GUI sends.
#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "protocol/bci/go_command.h"
#include "protocol/bci/session.h"
#include "protocol/xboard/session.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"

namespace baghchal {
namespace {

// Gigabytes and hundreds of threads are rightly granted, but would leave no time to fuzz.
bool AsksForResources(const InputLine& line) {
  std::string text = absl::AsciiStrToLower(line.text);
  std::erase_if(text, absl::ascii_isspace);
  const auto is_named = [&](const char* name) { return absl::StrContains(text, name); };
  const auto digits = std::ranges::count_if(text, absl::ascii_isdigit);
  return digits > 1 &&
         std::ranges::any_of(std::array{"hash", "threads", "memory", "cores"}, is_named);
}

}  // namespace

void FuzzBci(std::string_view input) {
  Inbox inbox;
  for (const InputLine& line : InputLinesOf(input)) {
    if (!AsksForResources(line) && !inbox.Post(line)) break;
  }
  inbox.Post({"stop"});
  inbox.Close();

  int searches = 0;
  int perfts = 0;  // These answer with a move only if they are refused.
  const std::vector<std::string> output = OutputOf([&] {
    BciSession session(HastyEngine());
    while (const std::optional<Command> command = inbox.Take()) {
      if (command->name == "go")
        ++(ParseGo(SplitWords(command->arguments)).value_or(GoCommand()).perft_depth ? perfts
                                                                                     : searches);
      session.Execute(*command);
    }
  });
  const auto moves = std::ranges::count_if(
      output, [](const std::string& line) { return line.starts_with("bestmove "); });
  Require(moves >= searches && moves <= searches + perfts, "each go has one bestmove");
}

void FuzzXboard(std::string_view input) {
  int pings = 0;
  const std::vector<std::string> output = OutputOf([&] {
    xboard::Session session(HastyEngine());
    for (const InputLine& line : InputLinesOf(input)) {
      if (AsksForResources(line)) continue;
      const std::vector<std::string> words = SplitWords(line.text);
      if (!words.empty() && words[0] == "ping") ++pings;
      session.Execute(line.text);
      session.Execute("?");
    }
  });
  const auto pongs = std::ranges::count_if(
      output, [](const std::string& line) { return line.starts_with("pong "); });
  Require(pongs == pings, "each ping has one pong");
}

}  // namespace baghchal
