// The baghchal-match program: its command line.
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "messages/match.h"
#include "protocol/cli/command_line/flags.h"
#include "protocol/os/process_group.h"
#include "protocol/os/signals.h"
#include "tuning/check/check.h"
#include "tuning/match/commands.h"
#include "tuning/match/config_file.h"
#include "tuning/suite/suite.h"

namespace baghchal {
namespace {

constexpr const char* kExamples = R"(After an engine's command may come its own settings:
  name=N  dir=DIR  option.NAME=VALUE  proto=bci|ugi  startup=MS  shutdown=MS
  tc=S+INC  movetime=MS  depth=N  nodes=N

Examples:
  baghchal-match check --engine "python3 bot.py"
  baghchal-match rate --engine "python3 bot.py" --movetime 50
  baghchal-match --engine baghchal --engine ./rival --games 200 --tc 1+0.01 --out results
  baghchal-match --engine baghchal name=hard option.Level=hard \
                 --engine "baghchal --level easy" name=easy --depth 8 --json
  baghchal-match --engine ./new --engine ./old --nodes 3000 --move-limit 20 --sprt 0,15
  baghchal-match --config club.txt --out spring --report pages
  baghchal-match report spring autumn --out pages

With the same --out, a command resumes its match. It may add games and engines.)";

class Program {
 public:
  Program(int argc, char** argv) : argc_(argc), argv_(argv) {
    app_.footer(kExamples);
    app_.require_subcommand(0, 1);
    AddPlayerFlags(app_);
    AddClockFlag(app_);
    AddMatchFlags();
    AddOutputFlags(app_);
    app_.add_option("--report", request_.report,
                    "A folder of web pages to keep up to date during the match")
        ->type_name("DIR");
    app_.add_option("--config", request_.config, "A file with one of these flags on each line")
        ->type_name("FILE");

    check_.footer(
        "The exit status is 1 if a step fails. Example:\n"
        "  baghchal-match check --engine \"python3 bot.py\"");
    AddEngineFlags(check_);
    AddMillisecondsFlag(check_, "--margin",
                        "Milliseconds that a timed answer may be late (default: 100)",
                        settings_.margin, 0);
    AddMillisecondsFlag(check_, "--move-timeout",
                        "Milliseconds to wait for a move (default: 10000)", check_timeout_, 1);
    AddJsonFlag(check_);

    rate_.footer(
        "Example:\n  baghchal-match rate --engine \"python3 bot.py\" --movetime 50 --games 200");
    AddPlayerFlags(rate_);
    AddClockFlag(rate_);
    AddNumberFlag(rate_, "--games", "Games in all, half with each side (default: 100)",
                  settings_.games_per_pairing, 2, kMaxRatedGames);
    AddSeedFlag(rate_, "Seeds the engine and the levels");
    AddTablesFlag(rate_, "to count mistakes by");
    rate_.add_option("--pgn", pgn_file_, "A file to write the games to")->type_name("FILE");
    AddFolderFlag(rate_);
    AddJsonFlag(rate_);

    ratings_.footer("Example:\n  baghchal-match ratings club/* --anchor medium=1000");
    ratings_.add_option("folders", folders_, "The matches' folders")->required();
    AddTablesFlag(ratings_, "to count mistakes by");
    AddAnchorFlag(ratings_);
    AddJsonFlag(ratings_);

    report_.footer("Example:\n  baghchal-match report spring autumn --out pages");
    report_.add_option("folders", folders_, "The matches' folders")->required();
    report_.add_option("--out", request_.folder, "The folder to write the pages in")
        ->type_name("DIR")
        ->required();
    AddTablesFlag(report_, "to review the games by");
    AddAnchorFlag(report_);

    merge_.footer("Example:\n  baghchal-match merge shard-1 shard-2 --out whole");
    merge_.add_option("folders", folders_, "The shards' folders")->required();
    AddTablesFlag(merge_, "to count mistakes by");
    AddOutputFlags(merge_);

    suite_.footer(
        "The default limit is --movetime 100. Example:\n"
        "  baghchal-train positions --positions 1000 > critical.tsv\n"
        "  baghchal-match suite critical.tsv --engine baghchal --engine ./rival --movetime 10");
    suite_.add_option("file", suite_file_, "Positions, with the value of each move or plain")
        ->required();
    AddPlayerFlags(suite_);
    AddTablesFlag(suite_, "that values plain positions");
    AddJsonFlag(suite_);

    openings_.footer("Example:\n  baghchal-match openings --count 500 --seed 2 > openings.txt");
    AddNumberFlag(openings_, "--count", "How many (default: 500)", opening_count_, 1, 100'000);
    AddSeedFlag(openings_, "Picks the openings");
    AddTablesFlag(openings_, "to draw on");
  }

  ExitStatus Run() {
    return RunCommandLine(app_, argc_, argv_, [this]() -> absl::StatusOr<ExitStatus> {
      if (!request_.config) return Execute();
      if (const auto commands = app_.get_subcommands(); !commands.empty())
        return PrintError(msg::config_needs_match(commands.front()->get_name()), kExitWrongUsage);
      Program configured(argc_, argv_);
      const absl::Status usage = configured.ParseWithConfig(*request_.config);
      return usage.ok() ? configured.Execute() : PrintError(usage, kExitWrongUsage);
    });
  }

 private:
  absl::StatusOr<ExitStatus> Execute() {
    const bool needs_engines = folders_.empty() && !openings_.parsed();
    const absl::Status usage = needs_engines ? CompleteRequest() : absl::OkStatus();
    if (!usage.ok()) return PrintError(usage, kExitWrongUsage);
    if (log_file_) RETURN_IF_ERROR(log_.Open(*log_file_));
    bool has_passed = true;
    if (check_.parsed()) {
      has_passed = CheckEngine(
          {settings_.engines.front(), settings_.margin, check_timeout_, request_.json}, log_);
    } else {
      RETURN_IF_ERROR(RunCommand());
    }
    EndIfSignalled();
    RETURN_IF_ERROR(log_.status());
    return has_passed ? kExitDone : kExitRefused;
  }

  absl::Status RunCommand() {
    if (rate_.parsed()) return RateEngine(request_, pgn_file_, log_);
    if (ratings_.parsed()) return PrintRatingList(folders_, request_);
    if (report_.parsed()) return WriteReport(folders_, request_);
    if (merge_.parsed()) return MergeShards(folders_, request_);
    if (openings_.parsed()) return PrintOpenings(opening_count_, request_);
    if (suite_.parsed()) return RunSuite(suite_file_, request_, log_);
    return RunMatch(request_, std::bind_front(&Program::ReadRequestAgain, this), log_);
  }

  absl::StatusOr<MatchRequest> ReadRequestAgain() const {
    Program again(argc_, argv_);
    RETURN_IF_ERROR(again.ParseWithConfig(*request_.config));
    RETURN_IF_ERROR(again.CompleteRequest());
    return again.request_;
  }

  // Each parse keeps what the earlier ones set. The command line comes last, so it has the last
  // word.
  absl::Status ParseWithConfig(const std::string& path) {
    TakeFlagsOnlyWithDashes(app_);
    ASSIGN_OR_RETURN(const std::vector<ConfigLine> lines, ReadConfig(path));
    for (const ConfigLine& line : lines) {
      if (const absl::Status status = ParseConfigLine(line.words); !status.ok())
        return msg::at_line(path, line.number, status);
    }
    app_.parse(argc_, argv_);
    return absl::OkStatus();
  }

  absl::Status ParseConfigLine(const std::vector<std::string>& words) {
    try {
      app_.parse(std::vector(words.rbegin(), words.rend()));  // CLI11 takes them last first.
    } catch (const CLI::ParseError& error) {
      const bool has_strays = dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr;
      if (!has_strays && error.get_exit_code() != 0)
        return msg::bad_config_line(Printable(error.what(), 1000));
      return msg::config_words_unexpected(
          Printable(JoinWords(has_strays ? app_.remaining(true) : words)));
    }
    if (!app_.get_subcommands().empty() || request_.config)
      return msg::config_words_unexpected(Printable(JoinWords(words)));
    // CompleteRequest parses these again, but it could not name the line of a fault.
    OptionValues options;
    if (app_.count("--option") > 0) RETURN_IF_ERROR(AddOption(options, shared_options_.back()));
    return app_.count("--engine") > 0 ? ParseEngineSpec(engines_.back()).status()
                                      : absl::OkStatus();
  }

  void AddLimitFlag(CLI::App& app, const std::string& key, const char* type, const char* help) {
    AddFlag(app, "--" + key, help, [this, key](const std::string& text) {
      return limits_.Set(key, text);
    })->type_name(type);
  }

  void AddClockFlag(CLI::App& app) {
    AddLimitFlag(app, "tc", "[MOVES/][M:]S+INC", "A clock, in seconds (default: 1+0.01)");
  }

  static void AddMillisecondsFlag(CLI::App& app, const char* name, const char* help,
                                  Milliseconds& target, int min) {
    AddNumberFlag<Milliseconds>(app, name, help, target, min, INT32_MAX);
  }

  // It adds to `list`, so that a config file and the command line may both have the flag.
  template <typename Item>
  static CLI::Option* AddListFlag(CLI::App& app, const char* name, const char* help,
                                  std::vector<Item>& list) {
    const auto append = [&list](const std::vector<Item>& items) {
      list.insert(list.end(), items.begin(), items.end());
    };
    return app.add_option_function<std::vector<Item>>(name, append, help);
  }

  void AddEngineFlags(CLI::App& app) {
    AddListFlag(app, "--engine", "An engine's command line, then its own settings", engines_)
        ->type_name("CMD [KEY=VALUE]");
    AddListFlag(app, "--option", "An option for every engine", shared_options_)
        ->type_name("NAME=VALUE");
    app.add_option("--log", log_file_, "A file to add the dialogue and the engines' errors to")
        ->type_name("FILE");
  }

  void AddPlayerFlags(CLI::App& app) {
    AddEngineFlags(app);
    AddNumberFlag(app, "--concurrency", "Games or positions at once (default: 1)",
                  request_.concurrency, 1, kMaxConcurrency);
    AddMillisecondsFlag(app, "--margin",
                        "Milliseconds that a clock may overrun in a whole game, or a "
                        "movetime at each move (default: 100)",
                        settings_.margin, 0);
    AddMillisecondsFlag(app, "--move-timeout",
                        "Milliseconds for a depth or node search (default: 60000)",
                        settings_.move_timeout, 1);
    AddLimitFlag(app, "movetime", "MS", "Milliseconds for each move");
    AddLimitFlag(app, "depth", "N", "Plies for each move");
    AddLimitFlag(app, "nodes", "N", "Nodes for each move");
  }

  void AddMatchFlags() {
    AddNumberFlag(app_, "--games",
                  "Games between each two engines (default: 100, or until an SPRT's verdict)",
                  games_, 1, kMaxGames);
    app_.add_flag("--gauntlet", settings_.gauntlet,
                  "The first engine meets the others, who do not meet");
    AddListFlag(app_, "--withdraw", "An engine that plays no more games", request_.withdrawn)
        ->type_name("NAME")
        ->allow_extra_args(false);

    app_.add_option("--openings", request_.openings,
                    "A file of positions or games, or startpos (default: built in)");
    AddSeedFlag(app_, "Picks the openings and seeds the engines");
    AddOptionFlags(app_, OptionsOf(settings_.rules));
    AddTablesFlag(app_, "to count mistakes by");
    app_.add_flag("--adjudicate", settings_.adjudicate,
                  "End a game as soon as the tables call it won");
    const auto keep = [](auto& target, auto parse) {
      return [&target, parse](const std::string& text) -> absl::Status {
        ASSIGN_OR_RETURN(target, parse(text));
        return absl::OkStatus();
      };
    };
    AddFlag(app_, "--sprt", "Stop when one of two Elo differences is shown",
            keep(settings_.sprt, ParseSprt))
        ->type_name("ELO0,ELO1[,ALPHA,BETA]");
    app_.add_flag("--logistic", logistic_, "The SPRT's bounds are logistic Elo, not normalised");
    AddFlag(app_, "--shard", "Play only part I of N, from 1", keep(settings_.shard, ParseShard))
        ->type_name("I/N");
  }

  void AddSeedFlag(CLI::App& app, const std::string& help) {
    AddNumberFlag(app, "--seed", help + " (default: 1)", settings_.seed, 0, INT32_MAX);
  }

  void AddTablesFlag(CLI::App& app, const std::string& purpose) {
    app.add_option("--tables", request_.tables,
                   "The folder of the solved game " + purpose + ", auto or none (default: auto)")
        ->type_name("DIR");
  }

  void AddAnchorFlag(CLI::App& app) {
    AddListFlag(app, "--anchor", "Fix an engine's rating, and fit the others to it",
                request_.anchors)
        ->type_name("NAME=RATING")
        ->allow_extra_args(false);
  }

  void AddJsonFlag(CLI::App& app) {
    app.add_flag("--json", request_.json, "Print the result as JSON");
  }

  void AddFolderFlag(CLI::App& app) {
    app.add_option("--out", request_.folder, "The folder to keep the games in")->type_name("DIR");
  }

  void AddOutputFlags(CLI::App& app) {
    AddFolderFlag(app);
    AddAnchorFlag(app);
    AddJsonFlag(app);
  }

  absl::Status SetDefaultLimit() {
    if (check_.parsed()) return limits_.Set("movetime", "10");
    return suite_.parsed() ? limits_.Set("movetime", "100")
                           : limits_.Set("tc", kDefaultTimeControl);
  }

  absl::Status CompleteRequest() {
    if (limits_.IsEmpty()) RETURN_IF_ERROR(SetDefaultLimit());
    OptionValues shared;
    for (const std::string& assignment : shared_options_)
      RETURN_IF_ERROR(AddOption(shared, assignment));
    for (const std::vector<std::string>& words : engines_) {
      ASSIGN_OR_RETURN(EngineSpec spec, ParseEngineSpec(words));
      if (spec.limits.IsEmpty()) spec.limits = limits_;
      spec.options.insert(spec.options.begin(), shared.begin(), shared.end());
      settings_.engines.push_back(spec);
    }
    return app_.get_subcommands().empty() ? CompleteMatch() : CheckEnginesOfCommand();
  }

  absl::Status CompleteMatch() {
    if (logistic_ && !settings_.sprt) return msg::logistic_needs_sprt();
    if (settings_.sprt) settings_.sprt->logistic = logistic_;
    if (games_) {
      settings_.games_per_pairing = *games_;
    } else if (settings_.sprt && settings_.shard.count == 1) {
      settings_.games_per_pairing = kMaxGames;
    } else if (settings_.sprt) {
      PrintWarning(msg::sprt_needs_more_games());
    }
    return CheckSettings(settings_);
  }

  absl::Status CheckEnginesOfCommand() const {
    const std::string command = app_.get_subcommands().front()->get_name();
    if (engines_.empty()) return msg::engine_needed(command);
    if (engines_.size() > 1 && !suite_.parsed()) return msg::one_engine_only(command);
    for (const EngineSpec& spec : settings_.engines) {
      if (spec.limits.clock && !rate_.parsed()) return msg::clock_not_taken(command);
    }
    return absl::OkStatus();
  }

  const int argc_;
  char** const argv_;
  CLI::App app_{"Plays Bagh-Chal engines that speak BCI or UGI against each other.",
                "baghchal-match"};
  CLI::App& check_ = *app_.add_subcommand("check", "Try an engine's protocol and rules");
  CLI::App& rate_ = *app_.add_subcommand("rate", "Rate an engine against the ladder of levels");
  CLI::App& ratings_ = *app_.add_subcommand("ratings", "Fit one list of ratings to many matches");
  CLI::App& report_ = *app_.add_subcommand("report", "Write web pages of matches and their games");
  CLI::App& merge_ = *app_.add_subcommand("merge", "Join the shards of a match");
  CLI::App& suite_ = *app_.add_subcommand("suite", "Find engines' mistakes on solved positions");
  CLI::App& openings_ = *app_.add_subcommand("openings", "Make openings from the tables");

  MatchRequest request_;
  MatchSettings& settings_ = request_.settings;
  std::vector<std::vector<std::string>> engines_;
  std::vector<std::string> shared_options_;
  SearchLimits limits_;
  std::optional<int> games_;
  bool logistic_ = false;
  std::optional<std::string> log_file_;
  DialogueLog log_;
  Milliseconds check_timeout_{10'000};
  std::optional<std::string> pgn_file_;
  std::vector<std::string> folders_;
  std::string suite_file_;
  int opening_count_ = 500;
};

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) {
  baghchal::ProcessGroup::HoldAllDescendants();
  return baghchal::Program(argc, argv).Run();
}
