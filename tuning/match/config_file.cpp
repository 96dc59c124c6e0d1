#include "tuning/match/config_file.h"

#include <map>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/strip.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "messages/match.h"
#include "protocol/os/input.h"
#include "tuning/players/process/process.h"

namespace baghchal {
namespace {

// Text that is pasted from a web page has these.
constexpr const char* kNoBreakSpace = "\xc2\xa0";

// A comment starts at a # that follows white space and is not in quotes.
absl::StatusOr<std::vector<std::string>> WordsBeforeComment(absl::string_view text) {
  const auto split = [](absl::string_view part) -> absl::StatusOr<std::vector<std::string>> {
    if (absl::StripAsciiWhitespace(part).empty()) return std::vector<std::string>();
    return SplitCommand(std::string(part));
  };
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '#' || (i > 0 && !absl::ascii_isspace(text[i - 1]))) continue;
    // If the words before it do not split, it is inside a quote.
    if (auto words = split(text.substr(0, i)); words.ok()) return words;
  }
  return split(text);
}

// Takes "games 10", "games = 10", "games: 10" and "--games=10" alike.
absl::StatusOr<std::vector<std::string>> FlagIn(absl::string_view line) {
  line = absl::StripAsciiWhitespace(line);
  if (line.empty() || line.front() == '#') return std::vector<std::string>();
  const absl::string_view key = line.substr(0, line.find_first_of(" \t=:"));
  absl::string_view rest = absl::StripLeadingAsciiWhitespace(line.substr(key.size()));
  if (rest.find_first_of("=:") == 0) rest.remove_prefix(1);
  ASSIGN_OR_RETURN(std::vector<std::string> words, WordsBeforeComment(rest));
  const std::string flag = "--" + absl::AsciiStrToLower(absl::StripPrefix(key, "--"));
  // Joined to its flag, a value may start with a dash, and a switch may be given "false".
  if (words.size() == 1 && !words[0].empty()) return std::vector{flag + "=" + words[0]};
  words.insert(words.begin(), flag);
  return words;
}

}  // namespace

absl::StatusOr<std::vector<ConfigLine>> ReadConfig(const std::string& path) {
  constexpr std::int64_t kMaxLines = 10'000;
  constexpr std::size_t kMaxBytesInLine = 10'000;
  ASSIGN_OR_RETURN(TextFile file, OpenTextFile(path));
  std::vector<ConfigLine> lines;
  std::map<std::string, std::int64_t> first_lines;  // By flag.
  while (const std::optional<std::string_view> peeked = file.Peek()) {
    const std::string text(*peeked);
    const std::int64_t number = file.line();
    const auto at_line = [&](const absl::Status& cause) {
      return msg::at_line(file.name(), number, cause);
    };
    if (const std::optional<LineFault> fault = file.Skip(text.size())) return at_line(fault->cause);
    if (number > kMaxLines || text.size() > kMaxBytesInLine) return at_line(msg::config_too_long());
    absl::StatusOr<std::vector<std::string>> words =
        FlagIn(absl::StrReplaceAll(text, {{kNoBreakSpace, " "}}));
    if (!words.ok()) return at_line(words.status());
    if (words->empty()) continue;
    const std::string flag = SplitOnce(words->front(), '=').first;
    const bool may_repeat = IsOneOf(flag, {"--engine", "--option", "--anchor", "--withdraw"});
    if (const auto [first, is_new] = first_lines.emplace(flag, number); !is_new && !may_repeat)
      return at_line(msg::config_flag_repeated(Printable(flag), first->second));
    lines.push_back({number, *std::move(words)});
  }
  RETURN_IF_ERROR(file.status());
  return lines;
}

bool FileWatch::HasChanged() {
  const Stamp now = Look();
  if (std::exchange(last_seen_, now) != now || !now) return false;
  return std::exchange(known_, now) != now;
}

FileWatch::Stamp FileWatch::Look() const {
  if (!path_) return std::nullopt;
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(*path_, error);
  if (error) return std::nullopt;
  return std::pair(std::filesystem::last_write_time(*path_, error), size);
}

}  // namespace baghchal
