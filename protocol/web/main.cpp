// baghchal-web: the board in a browser.
#include "engine/system/parallel.h"
#include "protocol/command_line/flags.h"
#include "protocol/options/table_news.h"
#include "protocol/web/server.h"

namespace baghchal {
namespace {

constexpr int kMostEngines = 4;

ExitStatus Run(int argc, char** argv) {
  EngineOptions options;
  std::string host = "127.0.0.1";
  std::optional<int> port;
  Milliseconds move_time(500);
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
  AddOptionFlags(app, options, {"Tables", "EvalFile", "Hash", "Seed"});
  if (const std::optional<ExitStatus> status = ParseCommandLine(app, argc, argv)) return *status;

  const absl::StatusOr<Api> api =
      Api::Create(options, move_time, std::min(CoreCount(), kMostEngines));
  if (!api.ok()) return PrintError(api.status());
  if (const auto folder = TableFolder(options.tables); folder && !api->has_tables())
    PrintTableNews({.absence = {{*folder, BlockedGoats::kDraw}}});
  return PrintError(ServePage(*api, host, port));
}

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) { return baghchal::Run(argc, argv); }
