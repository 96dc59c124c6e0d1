#include "tuning/players/process/process.h"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <thread>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/ascii.h"
#include "engine/system/status_macros.h"
#include "messages/engine.h"
#include "messages/players.h"
#include "protocol/bci/options/conventions.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

absl::StatusOr<std::vector<std::string>> SplitCommand(std::string_view command) {
  // Windows shells make it hard to pass quotes on, and many folders there have spaces.
  if (std::error_code ignored; !kConventions.has_posix_shell &&
                               std::filesystem::is_regular_file(WithValidUtf8(command), ignored))
    return std::vector{std::string(command)};
  std::vector<std::string> words;
  bool in_word = false;
  char quote = '\0';
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char letter = command[i];
    if (quote == '\0' && absl::ascii_isspace(letter)) {
      in_word = false;
      continue;
    }
    const bool starts_word = !std::exchange(in_word, true);
    if (starts_word) words.emplace_back();
    // Windows users do not expect to quote a name such as O'Brien.
    const bool opens_quote =
        letter == '"' || (letter == '\'' && (starts_word || kConventions.has_posix_shell));
    // On Windows, two quotes within quotes stand for one.
    const bool escapes_next = kConventions.has_posix_shell
                                  ? letter == '\\' && quote != '\'' && i + 1 < command.size()
                                  : quote == '"' && command.substr(i, 2) == R"("")";
    if (escapes_next) {
      words.back() += command[++i];
    } else if (quote == '\0' ? opens_quote : letter == quote) {
      quote = quote == '\0' ? letter : '\0';
    } else {
      words.back() += letter;
    }
  }
  if (quote != '\0') return msg::unclosed_quote(Printable(command));
  if (words.empty()) return msg::empty_command();
  return words;
}

absl::StatusOr<std::unique_ptr<Process>> Process::Start(std::vector<std::string> arguments,
                                                        const Observer& observer,
                                                        const std::string& folder) {
  const std::string program = arguments.front();
  if (std::error_code ignored; !folder.empty()) {
    if (!std::filesystem::is_directory(folder, ignored))
      return msg::no_engine_folder(Printable(folder));
    const std::filesystem::path there = std::filesystem::path(folder) / program;
    if (is_regular_file(there, ignored)) arguments.front() = there.string();
  }
  absl::StatusOr<std::unique_ptr<Process>> process = Spawn(arguments, observer, folder);
  if (process.ok()) return process;
  // As in a shell, a bare name is looked for only on the PATH.
  std::error_code ignored;
  const bool is_here = !std::filesystem::path(program).has_parent_path() &&
                       std::filesystem::is_regular_file(program, ignored);
  const absl::Status error = msg::cannot_start(Printable(program), process.status());
  return is_here ? msg::program_not_on_path(error) : error;
}

absl::StatusOr<std::unique_ptr<Process>> Process::Spawn(const std::vector<std::string>& arguments,
                                                        const Observer& observer,
                                                        const std::string& folder) {
  ProcessGroup::SetStarting(true);
  const absl::Cleanup started = [] { ProcessGroup::SetStarting(false); };
  ASSIGN_OR_RETURN(Pipe input, Pipe::Open(Pipe::Direction::kToChild));
  ASSIGN_OR_RETURN(Pipe output, Pipe::Open(Pipe::Direction::kFromChild));
  const Handle child_input = input.TakeChildEnd();
  const Handle child_output = output.TakeChildEnd();
  std::unique_ptr<Process> process(new Process(std::move(input), std::move(output), observer));

  reproc_options options{};
  options.redirect.in.handle = child_input.get();
  options.redirect.out.handle = child_output.get();
  Handle child_errors;
  if (observer) {
    ASSIGN_OR_RETURN(Pipe errors, Pipe::Open(Pipe::Direction::kFromChild));
    child_errors = errors.TakeChildEnd();
    options.redirect.err.handle = child_errors.get();
    process->errors_.emplace(std::move(errors), std::bind_front(observer, Stream::kError));
  } else {
    options.redirect.err.type = REPROC_REDIRECT_PARENT;
  }
  if (!folder.empty()) options.working_directory = folder.c_str();
  options.stop.first = {REPROC_STOP_KILL, /*timeout=*/1000};
  std::vector<const char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(),
                         [](const std::string& word) { return word.c_str(); });
  if (const int result = reproc_start(process->child_.get(), pointers.data(), options); result < 0)
    return msg::system_error(std::error_code(-result, std::system_category()).message());
  ASSIGN_OR_RETURN(process->group_, ProcessGroup::LedBy(process->id()));
  return process;
}

absl::Status Process::Write(std::string_view bytes, Deadline deadline) {
  bytes_since_write_ = 0;
  LineSplitter splitter;
  for (std::string_view rest = bytes; observer_ && !rest.empty();) {
    if (const std::optional<InputLine> line = splitter.Take(rest))
      observer_(Stream::kInput, line->text);
  }
  while (!bytes.empty()) {
    ASSIGN_OR_RETURN(const std::size_t count, input_.Write(bytes, deadline));
    bytes.remove_prefix(count);
  }
  return absl::OkStatus();
}

absl::StatusOr<InputLine> Process::ReadLine(Deadline deadline) {
  absl::StatusOr<InputLine> line = NextLine(deadline);
  if (line.ok() && observer_) observer_(Stream::kOutput, line->text);
  return line;
}

absl::StatusOr<InputLine> Process::NextLine(Deadline deadline) {
  while (true) {
    if (std::optional<InputLine> line = splitter_.Take(unread_)) return *std::move(line);
    if (bytes_since_write_ > kMaxOutput) return msg::too_much_output();
    const absl::StatusOr<std::size_t> count = ReadUnlessStopped(deadline);
    if (absl::IsUnavailable(count.status())) {
      if (std::optional<InputLine> line = splitter_.Finish()) return *std::move(line);
    }
    RETURN_IF_ERROR(count.status());
    bytes_since_write_ += *count;
    unread_ = std::string_view(buffer_).substr(0, *count);
  }
}

absl::StatusOr<std::size_t> Process::ReadUnlessStopped(Deadline deadline) {
  constexpr std::chrono::milliseconds kBetweenChecks{50};
  if (!should_stop_) return output_.Read(buffer_, deadline);
  while (!should_stop_()) {
    const Deadline next_check = std::min(deadline, In(kBetweenChecks));
    absl::StatusOr<std::size_t> count = output_.Read(buffer_, next_check);
    if (next_check == deadline || !absl::IsDeadlineExceeded(count.status())) return count;
  }
  return msg::search_cancelled();
}

absl::StatusOr<std::vector<std::string>> Process::Await(
    std::string_view word, Deadline deadline, const std::function<void(Words)>& on_other) {
  while (true) {
    ASSIGN_OR_RETURN(const InputLine line, ReadLine(deadline));
    std::vector<std::string> words = SplitWords(line.text);
    if (words.empty()) continue;
    if (words.front() == word) return words;
    if (on_other) on_other(words);
  }
}

bool Process::Drain(Deadline deadline) {
  constexpr std::chrono::milliseconds kPause{1};
  constexpr std::chrono::milliseconds kAfterStop{200};
  while (!group_->ExitStatus()) {
    if (should_stop_ && should_stop_()) deadline = std::min(deadline, In(kAfterStop));
    if (AwakeClock::now() >= deadline) return false;
    if (absl::IsUnavailable(output_.Read(buffer_, In(kPause)).status()))
      std::this_thread::sleep_for(kPause);
  }
  return true;
}

std::optional<int> Process::Wait(Deadline deadline) const {
  while (true) {
    if (const std::optional<int> status = group_->ExitStatus()) return status;
    if (AwakeClock::now() >= deadline) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace baghchal
