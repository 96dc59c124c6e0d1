// baghchal-train: makes the evaluation from the tables, and tunes the search.
#include "engine/eval/built_in.h"
#include "engine/oracle/critical_sampler.h"
#include "engine/oracle/tables_in_memory.h"
#include "engine/system/file.h"
#include "engine/system/status_macros.h"
#include "messages/train.h"
#include "protocol/cli/command_line/flags.h"
#include "protocol/os/progress_bar.h"
#include "tuning/train/hard_positions.h"
#include "tuning/train/pressure_calibration.h"
#include "tuning/train/report.h"
#include "tuning/train/training.h"

namespace baghchal {
namespace {

constexpr const char* kExamples =
    R"(With no command, it samples, trains, calibrates and tunes. Run it again to resume.

Examples:
  baghchal solve && baghchal-train --out training
  baghchal analyse --eval-file training/weights.bin
  baghchal-train --start builtin --seed 2 --out further
  baghchal-train tune
  baghchal-train pressure --eval-file training/weights.bin --out training
  baghchal-train calibrate --games 300
  baghchal-train positions --positions 30000 > validation.tsv)";

constexpr const char* kCommandNote =
    "It also takes the flags of baghchal-train, such as --tables, --seed and --positions.\n"
    "It starts by reading all of the tables, which takes a while.";

absl::StatusOr<TablesInMemory> LoadOracle(const Settings& options, int threads) {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, TableFolder(options.tables));
  ProgressBar bar("Reading the tables");
  absl::StatusOr<TablesInMemory> oracle = TablesInMemory::Load(
      folder, BlockedGoats::kDraw, threads, [&](double done) { bar.Show(done); });
  if (absl::IsNotFound(oracle.status())) return NoTablesError(folder, BlockedGoats::kDraw);
  if (oracle.ok() && oracle->last_hand() < kGoatCount)
    PrintWarning(msg::tables_end_early(oracle->last_hand()));
  return oracle;
}

absl::StatusOr<std::shared_ptr<const Network>> LoadWeights(Settings options) {
  RETURN_IF_ERROR(options.LoadWeights());
  if (options.engine.network) return options.engine.network;
  return std::make_shared<const Network>(BuiltInNetwork());
}

// Calls train(oracle) while no other run can use the folder for the results.
absl::Status RunTraining(const Settings& options, const TrainingSettings& settings,
                         absl::FunctionRef<absl::Status(const Oracle&)> train) {
  ASSIGN_OR_RETURN(const File lock, File::ClaimFolder(settings.out));
  ASSIGN_OR_RETURN(const TablesInMemory oracle, LoadOracle(options, settings.threads));
  return train(oracle);
}

absl::Status RunEvaluationTraining(const Settings& options, const TrainingSettings& settings) {
  return RunTraining(options, settings,
                     [&](const Oracle& oracle) { return Train(oracle, settings); });
}

absl::Status RunPressureTraining(const Settings& options, const TrainingSettings& settings) {
  ASSIGN_OR_RETURN(const std::shared_ptr<const Network> network, LoadWeights(options));
  return RunTraining(options, settings, [&](const Oracle& oracle) {
    return TrainPressure(oracle, *network, settings);
  });
}

absl::Status RunTuning(const Settings& options, const TrainingSettings& settings) {
  ASSIGN_OR_RETURN(const std::shared_ptr<const Network> network, LoadWeights(options));
  ASSIGN_OR_RETURN(const TablesInMemory oracle, LoadOracle(options, settings.threads));
  ASSIGN_OR_RETURN(BatchSearcher searcher, BatchSearcher::Create(settings.threads));
  const SearchParameters tuned = TuneSearch(oracle, *network, searcher, settings);
  const std::vector<CriticalPosition> validation = SampleCriticalPositions(
      oracle, settings.positions, settings.SeedOf(Stream::kValidation), settings.threads);
  PrintLine(FormatTuning(tuned, CompareOnPositions(*network, tuned, searcher, validation)));
  return absl::OkStatus();
}

absl::Status RunCalibration(Settings options, const TrainingSettings& settings) {
  RETURN_IF_ERROR(options.Load(PrintToStderr));
  ASSIGN_OR_RETURN(const std::string report, CalibratePressure(options.engine, settings));
  Print(report);
  return absl::OkStatus();
}

absl::Status PrintPositions(const Settings& options, const TrainingSettings& settings, bool hard) {
  ASSIGN_OR_RETURN(const TablesInMemory oracle, LoadOracle(options, settings.threads));
  const std::uint64_t seed = settings.SeedOf(Stream::kExport);
  ASSIGN_OR_RETURN(
      const std::vector<CriticalPosition> positions,
      hard ? SampleHardPositions(oracle, settings.positions, seed, settings.threads)
           : SampleCriticalPositions(oracle, settings.positions, seed, settings.threads));
  PrintLine(FormatCriticalPositions(positions));
  return absl::OkStatus();
}

ExitStatus Run(int argc, char** argv) {
  Settings options;
  TrainingSettings settings;
  CLI::App app("Learns the engine's evaluation from the solved game.", "baghchal-train");
  app.fallthrough()->require_subcommand(0, 1)->footer(kExamples);
  const auto add_number = [&](const char* name, const char* help, int& target, int min, int max) {
    AddNumberFlag(app, name, absl::StrCat(help, " (default: ", target, ")"), target, min, max);
  };
  AddOptionFlags(app, options, {"Tables"});
  app.add_option("--out", settings.out, "The folder for the results (default: training)")
      ->type_name("DIR");
  std::optional<std::string> start;
  app.add_option("--start", start, "Weights to improve: a file, or builtin (default: random ones)")
      ->type_name("FILE");
  add_number("--seed", "Seeds every random choice", settings.seed, 0, INT32_MAX);
  AddNumberFlag(app, "--threads", "Threads to use (default: all cores)", settings.threads, 1, 256);
  add_number("--rounds", "Rounds of sampling and learning", settings.rounds, 1, 100'000);
  add_number("--samples", "New samples in each round", settings.samples, kBankCount, 100'000'000);
  add_number("--positions", "Critical positions in a set", settings.positions, 1, 10'000'000);
  add_number("--tuning-steps", "Steps of SPSA", settings.tuning_steps, 0, 1'000'000);
  const auto add_command = [&](const char* name, const char* help) {
    return app.add_subcommand(name, help)->footer(kCommandNote);
  };
  CLI::App& tune = *add_command("tune", "Only tune the search parameters");
  AddOptionFlags(tune, options, {"EvalFile"});
  const auto add_games = [&](CLI::App& command, const char* help) {
    AddNumberFlag(command, "--games", absl::StrCat(help, " (default: ", settings.games, ")"),
                  settings.games, 1, 1'000'000);
  };
  CLI::App& pressure =
      *add_command("pressure", "Learn pressure from games against fallible players");
  add_games(pressure, "Games in each round");
  AddOptionFlags(pressure, options, {"EvalFile"});
  CLI::App& calibrate = *add_command("calibrate", "Check the built-in pressure against games");
  add_games(calibrate, "Games on each side");
  CLI::App& positions =
      *add_command("positions", "Print critical positions for baghchal-match suite");
  bool hard = false;
  positions.add_flag("--hard", hard, "Only those where a search with no network goes wrong");
  return RunCommandLine(app, argc, argv, [&]() -> absl::StatusOr<ExitStatus> {
    if (start) {
      ASSIGN_OR_RETURN(settings.start, LoadWeights({.eval_file = *start}));
    }
    RETURN_IF_ERROR(tune.parsed()        ? RunTuning(options, settings)
                    : pressure.parsed()  ? RunPressureTraining(options, settings)
                    : calibrate.parsed() ? RunCalibration(options, settings)
                    : positions.parsed() ? PrintPositions(options, settings, hard)
                                         : RunEvaluationTraining(options, settings));
    return kExitDone;
  });
}

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) { return baghchal::Run(argc, argv); }
