// baghchal-versus: measures the real program through pipes, side by side with baselines.
#include "absl/strings/ascii.h"
#include "bench/figures.h"
#include "protocol/cli/command_line/flags.h"
#include "tests/support/folders.h"

namespace baghchal {
namespace {

// "[NAME=]COMMAND". A name is letters, digits and hyphens, so an = later in a command is kept.
Baseline ParseBaseline(const std::string& text) {
  const auto name_end = std::ranges::find_if_not(
      text, [](char letter) { return absl::ascii_isalnum(letter) || letter == '-'; });
  if (name_end == text.begin() || name_end == text.end() || *name_end != '=')
    return {"baseline", text};
  return {{text.begin(), name_end}, {name_end + 1, text.end()}};
}

ExitStatus Run(int argc, char** argv) {
  Setup setup = {.engine = "'" + BuildFolder() + "/baghchal' --tables none",
                 .positions = SourceFile("tests/data/critical.tsv")};
  std::vector<std::string> known;
  for (const Figure& figure : AllFigures()) known.emplace_back(figure.name);
  std::vector<std::string> wanted = known;
  std::vector<std::string> baselines;

  CLI::App app("Measures the engine beside baselines. Run nothing else meanwhile.",
               "baghchal-versus");
  app.add_option("figures", wanted, "What to measure (default: all)")->check(CLI::IsMember(known));
  app.add_option("--engine", setup.engine, "The command that starts the engine");
  app.add_option("--baseline", baselines, "A BCI engine to compare with; there may be several")
      ->type_name("[NAME=]COMMAND")
      ->allow_extra_args(false);
  app.add_option("--positions", setup.positions, "Positions in the format of critical.tsv");
  AddNumberFlag(app, "--count", "How many of the positions to use (default: all)",
                setup.position_count, 1, INT32_MAX);
  app.add_option("--movetime", setup.move_times_ms,
                 "Milliseconds for each position, such as 1,10,100")
      ->delimiter(',')
      ->check(CLI::Range(1, 60'000));
  app.add_option("--plot", setup.plot, "An SVG file for the mistakes at those times");
  app.add_option("--tables", setup.tables, "The tables, for conversion and long-searches");
  AddNumberFlag(app, "--perft-depth", "Plies of perft", setup.perft_depth, 1, 9);
  return RunCommandLine(app, argc, argv, [&]() -> absl::StatusOr<ExitStatus> {
    for (const std::string& text : baselines) setup.baselines.push_back(ParseBaseline(text));
    try {
      for (const Figure& figure : AllFigures()) {
        if (std::ranges::count(wanted, figure.name) > 0) figure.measure(setup);
      }
    } catch (const absl::BadStatusOrAccess& failure) {
      return failure.status();
    }
    return kExitDone;
  });
}

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) { return baghchal::Run(argc, argv); }
