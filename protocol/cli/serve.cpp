#include <thread>

#include "engine/system/exceptions.h"
#include "engine/system/status_macros.h"
#include "protocol/bci/dialogue/shared_inbox.h"
#include "protocol/bci/options/identity.h"
#include "protocol/cli/commands.h"
#include "protocol/os/input.h"
#include "protocol/os/stream.h"
#include "protocol/xboard/session.h"

namespace baghchal {
namespace {

// A read cannot be interrupted portably, so the thread is left to end with the process.
void StartReading(const std::shared_ptr<SharedInbox>& inbox) {
  std::thread([inbox] {
    const absl::Status status = CatchExceptions([&] {
      for (LineReader input; const std::optional<InputLine> line = input.Next();)
        inbox->Post(*line);
      return absl::OkStatus();
    });
    if (!status.ok()) PrintError(status);
    inbox->Close();
  }).detach();
}

bool Answer(const std::string& line) {
  PrintLine(line);
  return !OutputError();
}

}  // namespace

CommandResult Serve(Settings settings, const BciSettings& bci) {
  RETURN_IF_ERROR(settings.LoadWeights());
  ASSIGN_OR_RETURN(const std::unique_ptr<Engine> engine, Engine::Create(settings.engine));
  if (IsTerminal(StandardInput()))
    PrintToStderr(std::string(kEngineName) + ". Type help for the commands.");
  const auto inbox = std::make_shared<SharedInbox>();
  StartReading(inbox);
  RETURN_IF_ERROR(inbox->Peek(0).Is("xboard")
                      ? xboard::Session(*engine, settings, *inbox, Answer).Run()
                      : BciSession(*engine, settings, bci, *inbox, Answer).Run());
  return kExitDone;
}

}  // namespace baghchal
