#include "protocol/os/output.h"

#include <mutex>
#include <string_view>

#include "messages/os.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/stream.h"

namespace baghchal {
namespace {

std::mutex failure_mutex;
std::error_code output_error;
void (*show_diverted)(const std::string&, const std::string&) = nullptr;

// Erases the status line, if one is shown, and then writes.
std::error_code Write(NativeHandle stream, std::string_view bytes, bool is_status = false) {
  static std::mutex one_writer;
  static bool status_is_shown = false;
  const std::lock_guard lock(one_writer);
  if (status_is_shown) WriteAll(StandardError(), "\r\x1b[K");
  status_is_shown = is_status;
  return WriteAll(stream, bytes);
}

void PrintMessage(const char* prefix, const absl::Status& message) {
  if (show_diverted != nullptr) return show_diverted(CodeOf(message), MessageOf(message));
  Write(StandardError(), prefix + MessageOf(message) + '\n');
}

}  // namespace

void Print(const std::string& text) {
  if (OutputError()) return;
  if (const std::error_code error = Write(StandardOutput(), text)) {
    const std::lock_guard lock(failure_mutex);
    output_error = error;
  }
}

std::error_code OutputError() {
  const std::lock_guard lock(failure_mutex);
  return output_error;
}

void PrintToStderr(const std::string& text) {
  if (show_diverted != nullptr) return show_diverted(msg::remark.code, text);
  Write(StandardError(), text + '\n');
}

void PrintNote(const absl::Status& note) { PrintMessage("note: ", note); }

void PrintWarning(const absl::Status& warning) { PrintMessage("warning: ", warning); }

ExitStatus PrintError(const absl::Status& error, ExitStatus exit_status) {
  PrintMessage("error: ", error);
  return exit_status;
}

void DivertMessages(void (*show)(const std::string& code, const std::string& text)) {
  show_diverted = show;
}

// A line that wrapped could not be erased, so the terminal's wrapping is off while it is written.
void ShowStatus(const std::string& text) {
  Write(StandardError(), text.empty() ? "" : "\x1b[?7l" + text + "\x1b[?7h", !text.empty());
}

}  // namespace baghchal
