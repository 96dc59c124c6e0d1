// baghchal-web: the board in a browser.
#include "clients/web/server/page_files.h"
#include "engine/system/status_macros.h"
#include "messages/options.h"
#include "protocol/api/http/server.h"
#include "protocol/cli/command_line/flags.h"
#include "protocol/os/network.h"

namespace baghchal {
namespace {

constexpr int kMaxEngines = 4;

// The port is left out, since it only says which server is meant.
GivenFlags FlagsOf(const CLI::App& app) {
  GivenFlags flags;
  for (const CLI::Option* flag : app.parse_order())
    flags[flag->get_name()] = flag->results().back();
  flags.erase("--port");
  return flags;
}

ExitStatus Run(int argc, char** argv) {
  Settings settings;
  std::string host = "127.0.0.1";
  int port = kDefaultPort;
  Milliseconds move_time = kDefaultMoveTime;
  CLI::App app("Serves a page to play, learn and study Bagh-Chal on.", "baghchal-web");
  app.footer(
      "Examples:\n  baghchal-web\n  baghchal-web --host 0.0.0.0   # for a phone on the same "
      "network");
  AddNumberFlag(app, "--port", absl::StrCat("0 takes any free one (default: ", kDefaultPort, ")"),
                port, 0, 65535);
  app.add_option("--host", host, "The address to listen on (default: this machine only)");
  AddNumberFlag<Milliseconds>(app, "--movetime", "Milliseconds to think (default: 500)", move_time,
                              1, 10'000)
      ->type_name("MS");
  AddOptionFlags(app, settings, {"Tables", "EvalFile", "Hash", "Seed"});
  return RunCommandLine(app, argc, argv, [&]() -> absl::StatusOr<ExitStatus> {
    RETURN_IF_ERROR(settings.Load(PrintToStderr));
    ASSIGN_OR_RETURN(const Api api, Api::Create(settings.engine, move_time, kMaxEngines));
    const Tablebase* tablebase = settings.engine.tablebase.get();
    if (tablebase && tablebase->Require(BlockedGoats::kDraw) &&
        !tablebase->HasWholeGame(BlockedGoats::kDraw))
      PrintNote(msg::incomplete_tables());
    RETURN_IF_ERROR(ServePage(api, PageFiles(), host, port, FlagsOf(app)));
    return kExitDone;
  });
}

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) {
  const baghchal::ExitStatus status = baghchal::Run(argc, argv);
  if (status != baghchal::kExitDone) baghchal::WaitIfDoubleClicked();
  return status;
}
