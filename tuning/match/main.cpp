// The baghchal-match program: its command line.
#include "engine/system/signals.h"
#include "engine/system/status_macros.h"
#include "protocol/command_line/flags.h"
#include "protocol/notation/fen.h"
#include "tuning/match/match.h"
#include "tuning/match/opening_search.h"
#include "tuning/match/suite.h"

namespace baghchal {
namespace {

constexpr const char* kExamples = R"(After an engine's command may come its own settings:
  name=N  option.NAME=VALUE  tc=S+INC  movetime=MS  depth=N  nodes=N  proto=bci|ugi

Examples:
  baghchal-match --engine baghchal --engine ./rival --games 200 --tc 1+0.01 --out results
  baghchal-match --engine baghchal name=hard option.Level=hard \
                 --engine "baghchal --level easy" name=easy --depth 8 --json
  baghchal-match --engine ./new --engine ./old --games 20000 --sprt 0,5 --concurrency 2
  baghchal-match merge shard-1 shard-2 --out whole

With --out, the same command resumes a match that was interrupted.)";

class Program {
 public:
  Program() {
    app_.footer(kExamples);
    app_.require_subcommand(0, 1);
    AddPlayerFlags(app_);
    AddLimitFlag(app_, "tc", "[MOVES/]S+INC", "A clock, in seconds (default: 1+0.01)");
    AddMatchFlags();
    AddOutputFlags(app_);

    merge_.footer("Example:\n  baghchal-match merge shard-1 shard-2 --out whole");
    merge_.add_option("folders", shards_, "The shards' folders")->required();
    AddOutputFlags(merge_);

    suite_.footer(
        "The default limit is --movetime 100. Example:\n"
        "  baghchal-train positions --positions 1000 > critical.tsv\n"
        "  baghchal-match suite critical.tsv --engine baghchal --movetime 10");
    suite_.add_option("file", suite_file_, "Positions with the value of each move")->required();
    AddPlayerFlags(suite_);
    suite_.add_flag("--json", output_.json, "Print the marks as JSON");

    openings_.footer("Example:\n  baghchal-match openings --count 500 > openings.txt");
    AddNumberFlag(openings_, "--count", "How many (default: 500)", opening_count_, 1, 100'000);
    AddSeedFlag(openings_);
    AddOptionFlags(openings_, request_.referee, {"Tables"});
  }

  ExitStatus Run(int argc, char** argv) {
    return RunCommandLine(app_, argc, argv, [this]() -> absl::StatusOr<ExitStatus> {
      const bool needs_engines = !merge_.parsed() && !openings_.parsed();
      const absl::Status usage = needs_engines ? CompleteRequest() : absl::OkStatus();
      if (!usage.ok()) return PrintError(usage, kExitWrongUsage);
      RETURN_IF_ERROR(RunCommand());
      return kExitDone;
    });
  }

 private:
  absl::Status RunCommand() {
    if (merge_.parsed()) return MergeShards(shards_, output_);
    if (openings_.parsed()) return PrintOpenings();
    if (suite_.parsed())
      return RunSuite(suite_file_, settings_, request_.concurrency, output_.json);
    // Every finished game is on disk already, and the engines end with us.
    if (output_.folder) SayOnInterrupt("\nInterrupted. The same command resumes the match.\n");
    return RunMatch(request_, output_);
  }

  void AddLimitFlag(CLI::App& app, const std::string& key, const char* type, const char* help) {
    AddFlag(app, "--" + key, help, [this, key](const std::string& text) {
      return allowance_.Set(key, text);
    })->type_name(type);
  }

  void AddPlayerFlags(CLI::App& app) {
    app.add_option("--engine", engines_, "An engine's command line, then its own settings")
        ->type_name("CMD [KEY=VALUE]");
    app.add_option("--option", shared_options_, "An option for every engine")
        ->type_name("NAME=VALUE");
    AddNumberFlag(app, "--concurrency", "Games or positions at once (default: 1)",
                  request_.concurrency, 1, 256);
    AddNumberFlag<Milliseconds>(app, "--margin",
                                "Milliseconds that a clock may overrun in a whole game, or a "
                                "movetime at each move (default: 100)",
                                settings_.margin, 0, INT32_MAX);
    AddNumberFlag<Milliseconds>(app, "--move-timeout",
                                "Milliseconds for a depth or node search (default: 60000)",
                                settings_.move_timeout, 1, INT32_MAX);
    AddLimitFlag(app, "movetime", "MS", "Milliseconds for each move");
    AddLimitFlag(app, "depth", "N", "Plies for each move");
    AddLimitFlag(app, "nodes", "N", "Nodes for each move");
  }

  void AddMatchFlags() {
    AddNumberFlag(app_, "--games", "Games between each two engines (default: 100)",
                  settings_.games_per_pairing, 1, kMaxGames);
    app_.add_flag("--gauntlet", settings_.gauntlet,
                  "The first engine meets the others, who do not meet");

    app_.add_option("--openings", request_.openings,
                    "A file of positions or games, or startpos (default: built in)");
    AddSeedFlag(app_);
    AddOptionFlags(app_, OptionsOf(settings_.rules));
    AddOptionFlags(app_, request_.referee, {"Tables"});
    app_.add_flag("--adjudicate", settings_.adjudicate,
                  "End a game as soon as the tables call it won");
    const auto keep = [](auto& target, auto parse) {
      return [&target, parse](const std::string& text) -> absl::Status {
        ASSIGN_OR_RETURN(target, parse(text));
        return absl::OkStatus();
      };
    };
    CLI::Option* sprt = AddFlag(app_, "--sprt", "Stop when one of two Elo differences is shown",
                                keep(settings_.sprt, ParseSprt));
    sprt->type_name("ELO0,ELO1[,ALPHA,BETA]");
    app_.add_flag("--logistic", logistic_, "The SPRT's bounds are logistic Elo, not normalised")
        ->needs(sprt);
    AddFlag(app_, "--shard", "Play only part I of N, from 1", keep(settings_.shard, ParseShard))
        ->type_name("I/N");
  }

  void AddSeedFlag(CLI::App& app) {
    AddNumberFlag(app, "--seed", "Picks the openings and seeds the engines (default: 1)",
                  settings_.seed, 0, INT32_MAX);
  }

  void AddOutputFlags(CLI::App& app) {
    app.add_option("--out", output_.folder, "The folder to keep the games in")->type_name("DIR");
    app.add_flag("--json", output_.json, "Print the summary as JSON");
  }

  absl::Status CompleteRequest() {
    if (allowance_.IsEmpty())
      RETURN_IF_ERROR(suite_.parsed() ? allowance_.Set("movetime", "100")
                                      : allowance_.Set("tc", "1+0.01"));
    OptionValues shared;
    for (const std::string& assignment : shared_options_)
      RETURN_IF_ERROR(AddOption(shared, assignment));
    for (const std::vector<std::string>& words : engines_) {
      ASSIGN_OR_RETURN(EngineSpec spec, ParseEngineSpec(words));
      if (spec.allowance.IsEmpty()) spec.allowance = allowance_;
      spec.options.insert(spec.options.begin(), shared.begin(), shared.end());
      settings_.engines.push_back(spec);
    }
    if (settings_.sprt) settings_.sprt->logistic = logistic_;
    if (!suite_.parsed()) return CheckSettings(settings_);
    if (engines_.size() == 1 && !settings_.engines.front().allowance.clock) return absl::OkStatus();
    return Refuse("suite takes one --engine, and no clock");
  }

  absl::Status PrintOpenings() const {
    ASSIGN_OR_RETURN(const std::filesystem::path folder, TableFolder(request_.referee.tables));
    ASSIGN_OR_RETURN(const std::vector<Position> openings,
                     FindOpenings(Tablebase(folder), opening_count_, settings_.seed));
    PrintLine(absl::StrCat("# Drawn, but easy to go wrong in: baghchal-match openings --count ",
                           opening_count_, " --seed ", settings_.seed));
    for (const Position& position : openings) PrintLine(FormatFen(position));
    return absl::OkStatus();
  }

  CLI::App app_{"Plays Bagh-Chal engines that speak BCI or UGI against each other.",
                "baghchal-match"};
  CLI::App& merge_ = *app_.add_subcommand("merge", "Join the shards of a match");
  CLI::App& suite_ =
      *app_.add_subcommand("suite", "Count an engine's mistakes on solved positions");
  CLI::App& openings_ = *app_.add_subcommand("openings", "Make openings from the tables");

  MatchRequest request_;
  MatchSettings& settings_ = request_.settings;
  Output output_;
  std::vector<std::vector<std::string>> engines_;
  std::vector<std::string> shared_options_;
  Allowance allowance_;
  bool logistic_ = false;
  std::vector<std::string> shards_;
  std::string suite_file_;
  int opening_count_ = 500;
};

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) { return baghchal::Program().Run(argc, argv); }
