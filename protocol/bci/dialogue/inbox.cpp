#include "protocol/bci/dialogue/inbox.h"

#include "protocol/formats/text/words.h"

namespace baghchal {

std::optional<Command> CommandOn(const InputLine& line) {
  const std::string text = TextAfterWords(line.text, 0);
  if (text.empty() && !line.too_long) return std::nullopt;
  return Command{text.substr(0, text.find_first_of(" \t\r\v\f")), TextAfterWords(text, 1),
                 line.status()};
}

}  // namespace baghchal
