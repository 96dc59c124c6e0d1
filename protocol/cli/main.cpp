// The baghchal program: its command line, and which front end that leads to.
#include "engine/engine.h"
#include "engine/rules/perft.h"
#include "engine/system/parallel.h"
#include "protocol/cli/analyse.h"
#include "protocol/cli/counting.h"
#include "protocol/cli/serve.h"
#include "protocol/cli/solve.h"
#include "protocol/cli/tables.h"
#include "protocol/options/flags.h"

namespace baghchal {
namespace {

constexpr const char* kExamples =
    R"(With no command, baghchal is an engine: it speaks BCI on standard input and output,
or UCI, UGI or XBoard if its first line of input is uci, ugi or xboard.

Examples:
  baghchal analyse
  baghchal analyse --moves "c5 a1b2" --multipv 3
  baghchal analyse "T1TG1/T2GG/GG3/5/T1G2 t 12 2" --depth 12 --json
  baghchal analyse --file positions.txt --movetime 100 --json
  baghchal perft 6
  baghchal solve
  printf 'position startpos\ngo depth 12\n' | baghchal

Exit status: 0 done, 1 some input was refused or a check failed, 2 wrong usage.)";

constexpr const char* kPositionHelp = "A FEN, or startpos (the default)";

class Program {
 public:
  Program() {
    app_.footer(kExamples);
    app_.require_subcommand(0, 1);
    for (const Option& option : AllOptions()) AddOptionFlag(app_, option, options_);
    AddAnalyse();
    AddPerft();
    AddBench();
    AddSolve();
    AddTables();
  }

  ExitStatus Run(int argc, char** argv) {
    if (const std::optional<ExitStatus> status = ParseCommandLine(app_, argc, argv)) return *status;
    return action_();
  }

 private:
  using Action = std::function<ExitStatus()>;

  CLI::App& AddCommand(CLI::App& parent, const char* name, const char* help, const char* example,
                       const Action& action) {
    CLI::App& command = *parent.add_subcommand(name, help);
    command.footer(std::string("Example:\n  ") + example);
    command.callback([this, action] { action_ = action; });
    return command;
  }

  Action WithEngine(const std::function<ExitStatus(Engine&)>& use) {
    return [this, use] {
      const absl::StatusOr<std::unique_ptr<Engine>> engine = Engine::Create(options_);
      return engine.ok() ? use(**engine) : PrintError(engine.status());
    };
  }

  void AddAnalyse() {
    CLI::App& command =
        AddCommand(app_, "analyse", "Find the best moves (for one second, by default)",
                   R"(baghchal analyse --moves "c5 a1b2" --multipv all --depth 12)",
                   WithEngine([this](Engine& engine) {
                     analyse_.position = JoinWords(position_);
                     return RunAnalyse(engine, analyse_);
                   }));
    command.alias("analyze");
    CLI::Option* position = command.add_option("position", position_, kPositionHelp);
    CLI::Option* moves = command.add_option("--moves", analyse_.moves, "Moves to play first");
    command.add_option("--file", analyse_.file, "One position to a line; - is standard input")
        ->excludes(position)
        ->excludes(moves);
    command.add_flag("--json", analyse_.json, "Print one JSON object for each position");
    AddLimitFlags(command, analyse_.limits);
    AddOptionFlags(command, options_,
                   {"MultiPV", "Hash", "Threads", "Level", "Seed", "BlockedGoats", "Repetition",
                    "MoveLimit", "Tables", "Traps", "EvalFile"});
  }

  void AddPerft() {
    CLI::App& command =
        AddCommand(app_, "perft", "Count the move sequences of a given length", "baghchal perft 6",
                   [this] { return RunPerft(depth_, JoinWords(position_)); });
    AddNumberFlag(command, "depth", "Plies", depth_, 0, kMaxPerftDepth)->required();
    command.add_option("position", position_, kPositionHelp);
  }

  void AddBench() {
    CLI::App& command = AddCommand(
        app_, "bench", "Search fixed positions; print the nodes and the speed", "baghchal bench",
        [this] {
          options_.tables = kNoTables;
          return WithEngine([this](Engine& engine) { return RunBench(engine, depth_); })();
        });
    AddNumberFlag(command, "--depth", "Plies to search", depth_, 1, kMaxDepth);
    AddOptionFlags(command, options_, {"Hash", "Threads"});
  }

  // The flags that say which tables a command works on, and with how many threads.
  void AddTableFlags(CLI::App& command) {
    AddOptionFlags(command, options_, {"Tables", "BlockedGoats"});
    AddNumberFlag(command, "--threads", "Threads to use (default: all cores)", table_threads_, 1,
                  256);
  }

  Action WithTables(const std::function<ExitStatus(const TableSet&)>& use) {
    return [this, use] {
      const std::optional<std::filesystem::path> folder = TableFolder(options_.tables);
      if (folder) return use({*folder, options_.rules.blocked_goats, table_threads_});
      PrintError(Refuse("this command needs a folder for --tables, not none"));
      return kExitWrongUsage;
    };
  }

  void AddSolve() {
    CLI::App& command =
        AddCommand(app_, "solve", "Solve the whole game, for perfect play", "baghchal solve",
                   WithTables([this](const TableSet& tables) { return RunSolve(tables, solve_); }));
    AddTableFlags(command);
    command.add_flag("--sliding-only", solve_.sliding_only,
                     "Only the positions with no goat in hand");
    command.add_flag("--distances", solve_.distances,
                     "Keep the distance to the end of every position");
  }

  void AddTables() {
    CLI::App& tables = *app_.add_subcommand("tables", "Check or count the solved game");
    tables.require_subcommand(1)->footer("Example:\n  baghchal tables verify");

    CLI::App& verify =
        AddCommand(tables, "verify", "Check the checksums, and values against a search",
                   "baghchal tables verify --samples 10000",
                   WithTables([this](const TableSet& set) { return RunVerify(set, verify_); }));
    AddTableFlags(verify);
    AddNumberFlag(verify, "--samples", "Values to check in each file (default: 1000)",
                  verify_.samples, 0, INT32_MAX);
    AddNumberFlag(verify, "--seed", "Picks another sample", verify_.seed, 0, INT32_MAX);
    verify.add_flag("--all", verify_.all, "Check every value, which takes hours");
    AddNumberFlag(verify, "--hand", "Only the file for so many goats in hand", verify_.hand, 0,
                  kGoatCount);

    CLI::App& stats =
        AddCommand(tables, "stats", "Print how many positions each side wins",
                   "baghchal tables stats --summary",
                   WithTables([this](const TableSet& set) { return RunStats(set, summary_); }));
    AddOptionFlags(stats, options_, {"Tables", "BlockedGoats"});
    stats.add_flag("--summary", summary_, "Print the totals and the longest wins instead");
  }

  CLI::App app_{"An engine for Bagh-Chal, the game of four tigers and twenty goats.", "baghchal"};
  Action action_ = WithEngine(Serve);
  EngineOptions options_;
  std::vector<std::string> position_;
  AnalyseRequest analyse_;
  int depth_ = kBenchDepth;
  int table_threads_ = CoreCount();
  SolveRequest solve_;
  VerifyRequest verify_;
  bool summary_ = false;
};

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) { return baghchal::Program().Run(argc, argv); }
