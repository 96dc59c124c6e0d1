// The baghchal program: its command line, and which front end that leads to.
#include <unistd.h>

#include "engine/engine.h"
#include "engine/rules/perft.h"
#include "protocol/bci/session.h"
#include "protocol/cli/analyse.h"
#include "protocol/cli/counting.h"
#include "protocol/options/flags.h"

namespace baghchal {
namespace {

constexpr const char* kExamples =
    R"(With no command, baghchal is an engine: it speaks BCI on standard input and output.

Examples:
  baghchal analyse
  baghchal analyse --moves "c5 a1b2" --multipv 3
  baghchal analyse "T1TG1/T2GG/GG3/5/T1G2 t 12 2" --depth 12 --json
  baghchal analyse --file positions.txt --movetime 100 --json
  baghchal perft 6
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

  static ExitStatus Serve(Engine& engine) {
    if (isatty(STDIN_FILENO) != 0)
      PrintNote(std::string(kEngineName) + ". Type help for the commands.");
    LineReader input(STDIN_FILENO);
    ServeBci(engine, input);
    return kExitDone;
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
    AddOptionFlags(
        command, options_,
        {"MultiPV", "Hash", "Threads", "Level", "Seed", "BlockedGoats", "Repetition", "MoveLimit"});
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
        WithEngine([this](Engine& engine) { return RunBench(engine, depth_); }));
    AddNumberFlag(command, "--depth", "Plies to search", depth_, 1, kMaxDepth);
    AddOptionFlags(command, options_, {"Hash", "Threads"});
  }

  CLI::App app_{"An engine for Bagh-Chal, the game of four tigers and twenty goats.", "baghchal"};
  Action action_ = WithEngine(Serve);
  EngineOptions options_;
  std::vector<std::string> position_;
  AnalyseRequest analyse_;
  int depth_ = kBenchDepth;
};

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) { return baghchal::Program().Run(argc, argv); }
