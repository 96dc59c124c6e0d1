// The engine as a WebAssembly module. Each function returns its error as JSON, or "" on success.
#include <emscripten/bind.h>

#include "engine/system/cpu.h"
#include "engine/system/environment.h"
#include "engine/system/status_macros.h"
#include "protocol/api/api.h"
#include "protocol/api/wasm/host_inbox.h"
#include "protocol/api/wasm/questions.h"
#include "protocol/api/wasm/weights.h"
#include "protocol/bci/session.h"

namespace baghchal {
namespace {

absl::Status SpeakBci(Host& host, const std::string& tables) {
  UseInstructionSet(Environment("BAGHCHAL_CPU"));
  const Settings settings = {.tables = tables};
  ASSIGN_OR_RETURN(const std::unique_ptr<Engine> engine, Engine::Create(settings.engine));
  HostInbox inbox(host);
  const auto say = [&](const std::string& lines) {
    host.Send(Message(lines));
    return true;
  };
  const auto on_error = [&](const absl::Status& error) { host.SendError(error); };
  return BciSession(*engine, settings, {.on_error = on_error}, inbox, say).Run();
}

std::string AsText(const absl::Status& status) { return status.ok() ? "" : ErrorAsJson(status); }

std::string LoadWeights(const Message& packed) { return AsText(UnpackWeights(packed)); }

template <auto Serve>
std::string Run(emscripten::val javascript, const std::string& tables) {
  Host host(std::move(javascript));
  return AsText(Serve(host, tables));
}

}  // namespace

EMSCRIPTEN_BINDINGS(baghchal) {
  emscripten::function("loadWeights", LoadWeights);
  emscripten::function("speakBci", Run<SpeakBci>);
  emscripten::function("serveQuestions", Run<ServeQuestions>);
}

}  // namespace baghchal
