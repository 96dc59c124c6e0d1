// The input is what a GUI sends.
#include <algorithm>
#include <mutex>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "protocol/bci/dialogue/shared_inbox.h"
#include "protocol/bci/session.h"
#include "protocol/xboard/session.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"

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

// Runs the commands that `post` puts in the inbox, and returns the lines that are said.
template <typename Session, typename... Extra>
std::vector<std::string> Converse(const std::function<void(SharedInbox&)>& post, Extra... extra) {
  SharedInbox inbox;
  post(inbox);
  inbox.Close();
  std::mutex mutex;
  std::string said;
  const auto listen = [&](const std::string& line) {
    const std::lock_guard lock(mutex);
    said += line + "\n";
    return true;
  };
  Engine& engine = HastyEngine();
  Session session(engine, {.engine = engine.options(), .tables = kNoTables}, extra..., inbox,
                  listen);
  Require(session.Run().ok(), "a session ends well");
  std::vector<std::string> lines = LinesOf(said);
  for (const std::string& line : lines) RequirePrintable(line);
  return lines;
}

std::string FirstWord(const InputLine& line) {
  const std::vector<std::string> words = SplitWords(line.text);
  return words.empty() ? "" : words[0];
}

}  // namespace

void FuzzBci(std::string_view input) {
  int searches = 0;
  int perfts = 0;  // These answer with a move only if they are refused.
  const auto post = [&](SharedInbox& inbox) {
    for (const InputLine& line : InputLinesOf(input)) {
      if (FirstWord(line) == "quit") break;
      if (AsksForResources(line)) continue;
      if (FirstWord(line) == "go") ++(absl::StrContains(line.text, "perft") ? perfts : searches);
      inbox.Post(line);
    }
    inbox.Post({"stop"});
  };
  const std::vector<std::string> output = Converse<BciSession>(post, BciSettings());
  const auto moves = std::ranges::count_if(
      output, [](const std::string& line) { return line.starts_with("bestmove "); });
  Require(moves >= searches && moves <= searches + perfts, "each go has one bestmove");
}

void FuzzXboard(std::string_view input) {
  int pings = 0;
  const std::vector<std::string> output = Converse<xboard::Session>([&](SharedInbox& inbox) {
    for (const InputLine& line : InputLinesOf(input)) {
      if (FirstWord(line) == "quit") break;
      if (AsksForResources(line)) continue;
      if (FirstWord(line) == "ping" && !line.too_long) ++pings;
      inbox.Post(line);
      inbox.Post({"?"});
    }
  });
  const auto pongs = std::ranges::count_if(
      output, [](const std::string& line) { return line.starts_with("pong "); });
  Require(pongs == pings, "each ping has one pong");
}

}  // namespace baghchal
