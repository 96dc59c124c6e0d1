#include "protocol/cli/serve.h"

#include <unistd.h>

#include "protocol/bci/session.h"
#include "protocol/options/identity.h"
#include "protocol/xboard/session.h"

namespace baghchal {

ExitStatus Serve(Engine& engine) {
  if (isatty(STDIN_FILENO) != 0)
    PrintNote(std::string(kEngineName) + ". Type help for the commands.");
  LineReader input;
  while (const std::optional<InputLine> line = input.Next()) {
    const std::string first = TextAfterWords(line->text, 0);
    if (first.empty() && !line->too_long) continue;
    input.PutBack(*line);
    first == "xboard" ? xboard::Serve(engine, input) : ServeBci(engine, input);
    break;
  }
  return kExitDone;
}

}  // namespace baghchal
