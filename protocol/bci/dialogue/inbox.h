// The commands that have arrived and have not been carried out yet.
#pragma once

#include <optional>
#include <string>

#include "protocol/formats/text/lines.h"

namespace baghchal {

struct Command {
  std::string name;
  std::string arguments;
  absl::Status readable;  // Not OK if the line was too long.
  bool is_end_of_input = false;

  bool Is(std::string_view word) const { return readable.ok() && name == word; }
};

// Nothing for a blank line.
std::optional<Command> CommandOn(const InputLine& line);

class Inbox {
 public:
  virtual ~Inbox() = default;

  virtual std::size_t size() = 0;
  // These block until the command arrives. Peek's result is valid until that command is taken.
  virtual const Command& Peek(std::size_t index) = 0;
  virtual Command Take() = 0;
};

}  // namespace baghchal
