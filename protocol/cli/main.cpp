// The baghchal program: parses the command line and runs the chosen command.
#include "absl/strings/str_split.h"
#include "engine/rules/perft.h"
#include "engine/system/resources.h"
#include "engine/system/status_macros.h"
#include "messages/shell.h"
#include "protocol/cli/command_line/flags.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/reports/conversion.h"
#include "protocol/formats/reports/link.h"
#include "protocol/formats/reports/puzzle_text.h"

namespace baghchal {
namespace {

constexpr const char* kExamples =
    R"(With no command, baghchal is an engine: it speaks BCI on standard input and output,
or UCI, UGI or XBoard if its first line of input is uci, ugi or xboard.

Examples:
  baghchal play
  baghchal analyse
  baghchal analyse --moves "c5 a1b2" --multipv 3
  baghchal analyse "T1TG1/T2GG/GG3/5/T1G2 t 12 2" --depth 12 --json
  baghchal analyse --file positions.txt --movetime 100 --json
  baghchal tree --plies 2
  baghchal review game.pgn
  baghchal review club-games --players
  baghchal convert game.pgn --to fen --every
  baghchal diagram --moves "c5 a1b2" --values > board.svg
  baghchal diagram --file game.pgn --animate > game.svg
  baghchal puzzles
  baghchal perft 6
  baghchal solve
  printf 'position startpos\ngo depth 12\n' | baghchal

Exit status: 0 done, 1 some input was refused or a check failed, 2 wrong usage.)";

constexpr const char* kPositionHelp = "A position in any notation, or startpos (the default)";
constexpr const char* kFileHelp = "Files or folders of games or positions; - is standard input";

void AllowOneOf(std::initializer_list<CLI::Option*> flags) {
  for (CLI::Option* flag : flags) {
    for (CLI::Option* other : flags) {
      if (other != flag) flag->excludes(other);
    }
  }
}

void AddPositionFlags(CLI::App& command, PositionRequest& request) {
  command.add_option("position", request.position, kPositionHelp);
  command.add_option("--moves", request.moves, "Moves to play first");
}

template <typename Files>
void AddPositionFlags(CLI::App& command, PositionRequest& request, Files& files,
                      const char* file_help) {
  AddPositionFlags(command, request);
  command.add_option("--file", files, file_help)
      ->type_name("FILE")
      ->excludes("position")
      ->excludes("--moves");
}

void AddJobsFlag(CLI::App& command, int& jobs) {
  AddNumberFlag(command, "--jobs", "How many to work on at once (default: enough for all cores)",
                jobs, 1, 256);
}

void AddGameFlag(CLI::App& command, GameChoice& choice) {
  const auto take = [&choice](const std::string& text) -> absl::Status {
    for (const auto part : absl::StrSplit(text, ',')) {
      ASSIGN_OR_RETURN(const std::int64_t number,
                       ParseNumber("--game", std::string(part), 1, INT64_MAX));
      choice.numbers.insert(number);
    }
    return absl::OkStatus();
  };
  AddFlag(command, "--game", "Only the games with these numbers, counting from 1 in each file",
          take)
      ->type_name("N,...");
}

void AddSideFlag(CLI::App& command, const char* name, const char* help, std::optional<Side>& side) {
  const auto take = [&side](const std::string& text) { side = text == "goats" ? kGoats : kTigers; };
  OneOf({"goats", "tigers"}, command.add_option_function<std::string>(name, take, help));
}

void AddPictureFlags(CLI::App& command, PictureRequest& request) {
  using Layout = PictureRequest::Layout;
  AllowOneOf({command.add_flag_callback(
                  "--strip", [&request] { request.layout = Layout::kStrip; },
                  "Draw a board for each move, in rows"),
              command.add_flag_callback(
                  "--animate", [&request] { request.layout = Layout::kAnimation; },
                  "Draw one board that plays the moves")});
  AddNumberFlag(command, "--from", "Start the strip or the animation after so many plies",
                request.first_ply, 0, INT32_MAX);
  AddNumberFlag(command, "--columns", "Boards in a row (default: 4)", request.columns, 1,
                kMaxColumns)
      ->needs("--strip");
  const auto take_seconds = [&request](const std::string& text) -> absl::Status {
    ASSIGN_OR_RETURN(request.seconds, ParseSecondsPerMove(text));
    return absl::OkStatus();
  };
  AddFlag(command, "--seconds", "The time for each move (default: 1)", take_seconds)
      ->type_name("S")
      ->needs("--animate");
  const auto take_style = [&request](const std::string& name) {
    request.style = name == "print" ? PictureStyle::kPrint : PictureStyle::kColour;
  };
  OneOf({"colour", "print"},
        command.add_option_function<std::string>("--style", take_style,
                                                 "print is black and white (default: colour)"));
  command.add_option("--caption", request.caption, "Text below the picture");
}

class Program {
 public:
  Program() {
    app_.footer(kExamples);
    app_.require_subcommand(0, 1);
    AddOptionFlags(app_, BciOptions(settings_, bci_));
    AddPlay();
    AddAnalyse();
    AddTree();
    AddReview();
    AddConvert();
    AddDiagram();
    AddPuzzles();
    AddPerft();
    AddBench();
    AddSolve();
    AddTables();
  }

  ExitStatus Run(int argc, char** argv) {
    return RunCommandLine(app_, argc, argv, [this]() -> CommandResult {
      if (app_.get_subcommands().empty()) return Serve(settings_, bci_);
      if (app_.parse_order().empty()) return action_();
      // Flags before a command belong to the engine mode, and must not leak into the command.
      return PrintError(msg::flag_before_command(app_.parse_order().front()->get_name()),
                        kExitWrongUsage);
    });
  }

 private:
  using Action = std::function<CommandResult()>;

  CLI::App& AddCommand(CLI::App& parent, const char* name, const char* help, const char* example,
                       const Action& action) {
    CLI::App& command = *parent.add_subcommand(name, help);
    command.footer(std::string("Example:\n  ") + example);
    command.callback([this, action] { action_ = action; });
    return command;
  }

  void AddSearchFlags(CLI::App& command) {
    AddLimitFlags(command, settings_.search.limits);
    AddOptionFlags(command, settings_, {"Tables", "EvalFile", "Hash", "Threads"});
    AddOptionFlags(command, OptionsOf(settings_.rules));
  }

  void AddPlay() {
    CLI::App& command = AddCommand(app_, "play", "Play a game in the terminal",
                                   "baghchal play --side tigers --level 3",
                                   [this] { return RunPlay(settings_, play_); });
    OneOf({"goats", "tigers", "both"},
          command.add_option("--side", play_.side, "Your side (default: goats)"));
    command.add_option("--name", play_.name, "Your name, for the saved game");
    command.add_option("--load", play_.load, "A file with a game to go on with")->type_name("FILE");
    AddOptionFlags(command, settings_, {"Level", "Seed"});
    command.get_option("--level")->description("The engine's strength (default: medium)");
    command.preparse_callback([this](std::size_t) { settings_.search.level = Level::kMedium; });
    AddSearchFlags(command);
  }

  void AddAnalyse() {
    CLI::App& command =
        AddCommand(app_, "analyse", "Find the best moves (for one second, by default)",
                   R"(baghchal analyse --moves "c5 a1b2" --multipv all --depth 12)", [this] {
                     settings_.search.full_trap_info = analyse_bci_.shown.pressure;
                     return RunAnalyse(settings_, analyse_);
                   });
    command.alias("analyze");
    AddPositionFlags(command, analyse_.position, analyse_.files, kFileHelp);
    AllowOneOf(
        {command.add_flag("--json", analyse_.json, "Print one JSON object for each position"),
         command.add_flag("--csv", analyse_.csv, "Print a table for a spreadsheet")});
    command
        .add_flag("--each-line", analyse_.each_line,
                  "Answer each line of the file at once, as a position or a whole game")
        ->needs("--file");
    command.add_flag("--value-only", analyse_.value_only,
                     "Do not search where the tables prove the value");
    command.add_option("--only", analyse_.only, "Look only at these moves")
        ->type_name("MOVE")
        ->excludes("--value-only")
        ->each([this, &command](const std::string&) {
          if (command.count("--multipv") == 0) settings_.search.lines = MoveList::kCapacity;
        });
    AddJobsFlag(command, analyse_.jobs);
    AddLimitFlags(command, settings_.search.limits);
    AddOptionFlags(command, BciOptions(settings_, analyse_bci_));
    command.get_option("--show-pressure")
        ->description("Whether to look for losing replies and traps (default: true)");
    for (const char* flag : {"--ponder", "--show-wdl"})
      command.get_option(flag)->description("An engine option that changes nothing here");
  }

  void AddTree() {
    CLI::App& command =
        AddCommand(app_, "tree", "List the positions a few plies ahead, with the moves that lose",
                   "baghchal tree --plies 6 --repertoire goats --pgn > goats.pgn",
                   [this] { return RunTree(settings_, tree_); });
    AddPositionFlags(command, tree_.position);
    AddNumberFlag(command, "--plies", "How far to go", tree_.plies, 0, kMaxTreePlies)->required();
    AllowOneOf({command.add_flag("--json", tree_.json, "Print one JSON object for each position"),
                command.add_flag("--csv", tree_.csv, "Print a table with a row for each position"),
                command.add_flag("--pgn", tree_.pgn, "Print one game with variations")});
    AddSideFlag(command, "--repertoire", "This side plays only its best moves, by pressure",
                tree_.repertoire);
    AddNumberFlag(command, "--best", "How many moves the repertoire keeps (default: 1)", tree_.best,
                  1, MoveList::kCapacity)
        ->needs("--repertoire");
    command.add_flag("--first-losses", tree_.stops_at_first_losses,
                     "List only the earliest losing moves");
    AddJobsFlag(command, tree_.jobs);
    AddSearchFlags(command);
  }

  void AddReview() {
    CLI::App& command = AddCommand(app_, "review", "Find where games were won and lost",
                                   "baghchal review game.pgn --html > game.html",
                                   [this] { return RunReview(settings_, review_); });
    command.add_option("file", review_.files, kFileHelp)->required();
    AllowOneOf({command.add_flag("--json", review_.json, "Print one JSON object for each game"),
                command.add_flag("--csv", review_.csv, "Print a table with a row for each move"),
                command.add_flag("--pgn", review_.pgn, "Print annotated PGN"),
                command.add_flag("--html", review_.html, "Print a page with a graph and boards")});
    command.add_flag("--mistakes", review_.mistakes_only, "Show only the mistakes");
    command.add_flag("--players", review_.players_only, "Show only how each player did")
        ->excludes("--mistakes")
        ->excludes("--pgn");
    AddGameFlag(command, review_.choice);
    command
        .add_option_function<std::string>(
            "--player", [this](const std::string& name) { review_.choice.player = name; },
            "Only this player's games")
        ->type_name("NAME");
    command.add_flag("--lost", review_.choice.is_lost,
                     "Only the games that the player lost, or else that either side lost");
    AddJobsFlag(command, review_.jobs);
    AddSearchFlags(command);
  }

  void AddConvert() {
    CLI::App& command = AddCommand(app_, "convert", "Write games in another notation",
                                   "baghchal convert game.txt --to pgn",
                                   [this] { return RunConvert(settings_.rules, convert_); });
    command.add_option("file", convert_.files, kFileHelp)->required();
    std::vector<std::string> notations(kNotations.begin(), kNotations.end());
    notations.emplace_back("link");
    OneOf(notations, command.add_option("--to", convert_.to,
                                        "The notation; fen gives each game's last position"))
        ->required();
    command.add_flag("--every", convert_.every_position, "With --to fen, give every position");
    const auto take_site = [this](const std::string& site) {
      return CheckSite(*(convert_.site = site));
    };
    AddFlag(command, "--site", "With --to link, the address of the page", take_site)
        ->type_name("URL");
    AddGameFlag(command, convert_.choice);
    AddOptionFlags(command, OptionsOf(settings_.rules));
  }

  void AddDiagram() {
    CLI::App& command = AddCommand(app_, "diagram", "Draw a position or a game as SVG",
                                   R"(baghchal diagram --moves "c5 a1b2" --values > board.svg)",
                                   [this] { return RunDiagram(settings_, diagram_); });
    AddPositionFlags(command, diagram_.position, diagram_.file,
                     "A file with a game; - is standard input");
    AddNumberFlag(command, "--game", "Which of the file's games, counting from 1", diagram_.game, 1,
                  INT64_MAX)
        ->needs("--file");
    AddNumberFlag(command, "--ply", "Show the game only up to so many plies", diagram_.ply, 0,
                  INT32_MAX);
    AddPictureFlags(command, diagram_);
    command
        .add_option(
            "--arrow", diagram_.arrow_texts,
            "Arrows such as a1c3 and rings such as c3, each with an optional colour: c3:red")
        ->type_name("MOVE");
    command.add_flag("--values", diagram_.shows_values, "Colour every move by its value");
    AddSearchFlags(command);
  }

  void AddPuzzles() {
    using Kind = PuzzleRequest::Kind;
    CLI::App& command = AddCommand(app_, "puzzles", "Make proven puzzles with one solution",
                                   "baghchal puzzles --count 3 --win-in 2 --seed 7",
                                   [this] { return RunPuzzles(settings_, puzzles_); });
    AddNumberFlag(command, "--count", "How many (default: 5)", puzzles_.count, 1, 1'000'000);
    AddNumberFlag(command, "--seed", "Picks other puzzles (default: 1)", puzzles_.seed, 0,
                  INT32_MAX);
    const auto take_kind = [this](const std::string& kind) {
      puzzles_.kind = kind == "win" ? Kind::kWin : Kind::kHold;
    };
    OneOf({"win", "hold"},
          command.add_option_function<std::string>(
              "--kind", take_kind, "A forced win, or the only move that holds (needs tables)"));
    AddNumberFlag(command, "--win-in", "Only wins in so many moves (default: 2 to 4)",
                  puzzles_.win_in, 1, kMaxPuzzleMoves);
    const auto take_grade = [this](const std::string& name) {
      puzzles_.grade = Grade(std::ranges::find(kGradeNames, name) - kGradeNames.begin());
    };
    OneOf({kGradeNames.begin(), kGradeNames.end()},
          command.add_option_function<std::string>("--grade", take_grade,
                                                   "Only puzzles of this grade"));
    AddSideFlag(command, "--side", "Only this side to move", puzzles_.side);
    AllowOneOf(
        {command.add_flag("--json", puzzles_.json, "Print one JSON object for each puzzle"),
         command.add_flag("--pgn", puzzles_.pgn, "Print each puzzle as a game with its solution"),
         command.add_flag("--html", puzzles_.html, "Print a sheet, with a page of answers")});
    AddOptionFlags(command, settings_, {"Tables", "BlockedGoats"});
  }

  void AddPerft() {
    CLI::App& command =
        AddCommand(app_, "perft", "Count the move sequences of a given length", "baghchal perft 6",
                   [this] { return RunPerft(depth_, perft_position_); });
    AddNumberFlag(command, "depth", "Plies", depth_, 0, kMaxPerftDepth)->required();
    AddPositionFlags(command, perft_position_);
  }

  void AddBench() {
    CLI::App& command =
        AddCommand(app_, "bench", "Search fixed positions; print the nodes and the speed",
                   "baghchal bench", [this] {
                     bench_settings_.search.full_trap_info = bci_.shown.pressure;
                     return RunBench(bench_settings_, depth_);
                   });
    AddNumberFlag(command, "--depth", "Plies to search", depth_, 1, kMaxDepth);
    AddOptionFlags(command, BciOptions(bench_settings_, bci_));
  }

  // The flags that say which tables a command works on, and with how many threads.
  void AddTableFlags(CLI::App& command) {
    AddOptionFlags(command, settings_, {"Tables", "BlockedGoats"});
    AddNumberFlag(command, "--threads", "Threads to use (default: all cores)", table_threads_, 1,
                  256);
  }

  Action WithTables(const std::function<CommandResult(const TableSet&)>& use) {
    return [this, use]() -> CommandResult {
      const absl::StatusOr<std::filesystem::path> folder = TableFolder(settings_.tables);
      if (!folder.ok()) return PrintError(folder.status(), kExitWrongUsage);
      return use({*folder, settings_.rules.blocked_goats, table_threads_.value_or(CoreCount())});
    };
  }

  void AddSolve() {
    CLI::App& command =
        AddCommand(app_, "solve", "Solve the whole game, for perfect play", "baghchal solve",
                   WithTables([this](const TableSet& tables) { return RunSolve(tables, solve_); }));
    AddTableFlags(command);
    command.get_option("--blocked-goats")
        ->description("The tables for draw, the default, serve both rules; loss solves that alone");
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
    AddOptionFlags(stats, settings_, {"Tables", "BlockedGoats"});
    stats.add_flag("--summary", summary_, "Print the totals and the longest wins instead");
  }

  CLI::App app_{"An engine for Bagh-Chal, the game of four tigers and twenty goats.", "baghchal"};
  Action action_;
  Settings settings_;
  BciSettings bci_;
  PlayRequest play_;
  AnalyseRequest analyse_;
  BciSettings analyse_bci_ = {.shown = {.pressure = true}};
  // The node count must be the same on every machine, whatever tables it has.
  Settings bench_settings_ = {.search = {.traps = false}, .tables = kNoTables};
  TreeCommand tree_;
  ReviewRequest review_;
  ConvertRequest convert_;
  DiagramRequest diagram_;
  PuzzlesRequest puzzles_;
  PositionRequest perft_position_;
  int depth_ = 12;  // The default is for bench.
  std::optional<int> table_threads_;
  SolveRequest solve_;
  VerifyRequest verify_;
  bool summary_ = false;
};

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) { return baghchal::Program().Run(argc, argv); }
