#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "engine/system/file.h"
#include "engine/system/status_macros.h"
#include "messages/shell.h"
#include "protocol/bci/options/identity.h"
#include "protocol/bci/options/option_table.h"
#include "protocol/cli/coach.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/normalise.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/os/input.h"
#include "protocol/os/signals.h"
#include "protocol/os/stream.h"

namespace baghchal {
namespace {

constexpr const char* kHelp =
    R"(The goats are placed one by one, and then slide along the lines. A tiger slides, or captures by
jumping straight over a goat. The tigers win with five captures, the goats by leaving them no move.

  c3                 place a goat
  a1b2               slide or jump
  moves              list the legal moves
  hint               ask for the best move
  why [MOVE]         explain a move, or the last move of each side
  analyse            rank all the moves
  review             find the mistakes of the game
  undo               take your last move back
  side SIDE          play goats, tigers or both
  level LEVEL        1 (a first game) to 10, or easy, medium, hard or max
  save FILE          write the game as PGN
  load FILE          go on with a game, in any notation
  new, board, help, quit)";

void PrintRefusal(const absl::Status& status) {
  if (!status.ok()) PrintLine("Sorry, " + MessageOf(status) + ".");
}

absl::Status PrintAnswer(const absl::StatusOr<std::string>& answer) {
  if (answer.ok()) PrintLine(*answer);
  return answer.status();
}

GameRecord NewRecord(const Rules& rules) {
  return {Game(Position(), rules), {{"Event", "Casual game"}, {"Date", Today()}, {"Round", "-"}}};
}

class TerminalGame {
 public:
  TerminalGame(Engine& engine, const Settings& settings, std::string name)
      : engine_(engine), rules_(settings.rules), search_(settings.search), name_(std::move(name)) {}

  absl::Status ChooseSide(const std::string& word) {
    const std::string side = absl::AsciiStrToLower(word);
    if (!IsOneOf(side, {"goats", "tigers", "both"})) return msg::bad_side(Printable(word));
    engine_side_ =
        side == "both" ? std::nullopt : std::optional(side == "goats" ? kTigers : kGoats);
    return absl::OkStatus();
  }

  absl::Status Load(const std::string& path) {
    if (path.empty() || path == "-") return msg::no_file_to_load();
    ASSIGN_OR_RETURN(GameRecord record, ReadOneGame(path, rules_));
    Replace(std::move(record));
    return absl::OkStatus();
  }

  CommandResult Run() {
    PrintLine("Type a move such as c3 or a1b2, or help.");
    for (LineReader input; !OutputError();) {
      PrintRefusal(LetEngineMove());
      if (!std::exchange(is_shown_, true)) PrintLine("\n" + DrawBoard(game_) + "\n");
      Print(game_.IsOver() ? "> " : FormatSide(game_.position().to_move()) + "> ");
      const std::optional<InputLine> line = WasSignalled() ? std::nullopt : input.Next();
      if (!line || !IsTerminal(StandardInput())) PrintLine(line ? Printable(line->text) : "");
      const std::vector<std::string> words =
          SplitWords(line ? absl::AsciiStrToLower(line->text) : "quit");
      if (words.empty()) continue;
      if (IsOneOf(words[0], {"quit", "exit"})) break;
      if (words[0] != "save") path_to_confirm_.clear();
      PrintRefusal(line->too_long ? line->status() : Execute(words, TextAfterWords(line->text, 1)));
    }
    PrintIfUnsaved();
    // If the program was killed or its terminal has closed, nobody sees that, so save a file too.
    const bool was_killed = LastSignal() == Signal::kHangUp || LastSignal() == Signal::kTerminate;
    if ((was_killed || OutputError() == std::errc::io_error) && !is_saved_ &&
        !game_.moves().empty())
      RETURN_IF_ERROR(SaveUnderNewName());
    return was_killed ? ExitStatus(128 + static_cast<int>(LastSignal())) : kExitDone;
  }

 private:
  absl::Status Execute(Words words, const std::string& argument) {
    const std::string& command = words[0];
    if (command == "side") return ChooseSide(argument);
    if (command == "level") return LevelOption(search_.level).set(argument);
    if (command == "save") return Save(PathAsTyped(argument));
    if (command == "load") return Load(PathAsTyped(argument));
    if (command == "undo") return Undo();
    if (command == "review") return PrintAnswer(coach_.ReviewOf(WithMainLine(record_, game_)));
    if (command == "why" && words.size() == 1) return PrintAnswer(coach_.WhyLastMoves(game_));
    if (command == "help" || command == "?") {
      PrintLine(kHelp);
    } else if (command == "board") {
      is_shown_ = false;
    } else if (command == "new") {
      Replace(NewRecord(rules_));
    } else {
      return TakeTurn(words);
    }
    return absl::OkStatus();
  }

  absl::Status TakeTurn(Words words) {
    if (game_.IsOver()) return msg::terminal_game_over();
    if (words[0] == "hint") return PrintAnswer(coach_.Hint(game_));
    if (IsOneOf(words[0], {"analyse", "analyze"})) return PrintAnswer(coach_.Analyse(game_));
    if (words[0] == "moves") return PrintAnswer(FormatMoves(game_.LegalMoves()));
    if (words[0] == "why") {
      ASSIGN_OR_RETURN(const Move move, ReadMove(words.subspan(1)));
      return PrintAnswer(coach_.Why(game_, move));
    }
    ASSIGN_OR_RETURN(const Move move, ReadMove(words));
    Play(move);
    return absl::OkStatus();
  }

  absl::StatusOr<Move> ReadMove(Words words) const {
    // "a1 b2" is meant as one move.
    const std::string text = absl::StrJoin(SplitWords(Normalise(JoinWords(words))), "");
    if (!IsMoveLike(text)) return msg::not_a_move_or_command(Printable(JoinWords(words)));
    RETURN_IF_ERROR(CheckRoomForMove(game_));
    return MoveReader().Read(game_, text);
  }

  absl::Status LetEngineMove() {
    if (game_.IsOver() || game_.position().to_move() != engine_side_) return absl::OkStatus();
    RETURN_IF_ERROR(CheckRoomForMove(game_));
    ASSIGN_OR_RETURN(const Report report,
                     engine_.Search(game_, search_, {.should_stop = WasSignalled}));
    if (WasSignalled()) return absl::OkStatus();
    const Move move = report.BestMove();
    PrintLine("The " + FormatSide(*engine_side_) + " play " + FormatMove(move) +
              (move.IsJump() ? " and capture the goat on " + FormatPoint(move.Victim()) : "") +
              ".");
    Play(move);
    return absl::OkStatus();
  }

  void Play(Move move) {
    NamePlayerOf(game_.position().to_move());
    game_.Play(move);
    is_shown_ = is_saved_ = false;
  }

  // If a side has had several players, the tag lists them all, joined by colons as PGN specifies.
  void NamePlayerOf(Side side) {
    const std::string known = record_.PlayerOf(side);
    std::string name = name_;
    if (side == engine_side_)
      name = absl::StrCat(kEngineName, " level ", LevelOption(search_.level).get());
    if (known.empty()) return record_.SetTag(PlayerTag(side), name.empty() ? "Human" : name);
    if (!name.empty() && !absl::StrContains(":" + known + ":", ":" + name + ":"))
      record_.SetTag(PlayerTag(side), known + ":" + name);
  }

  absl::Status Undo() {
    const std::size_t plies = Opponent(game_.position().to_move()) == engine_side_ ? 2 : 1;
    if (game_.moves().size() < plies) return msg::nothing_to_undo();
    game_.UndoTo(game_.moves().size() - plies);
    is_shown_ = is_saved_ = false;
    return absl::OkStatus();
  }

  absl::Status Save(const std::string& path) {
    if (path.empty()) return msg::no_file_to_save();
    const bool is_confirmed = std::exchange(path_to_confirm_, "") == path || path == saved_path_;
    if (std::error_code ignored; !is_confirmed && std::filesystem::exists(path, ignored)) {
      path_to_confirm_ = path;
      return msg::file_exists(Printable(path));
    }
    for (const Side side : {kGoats, kTigers}) {
      if (record_.game.moves().empty() && record_.PlayerOf(side).empty()) NamePlayerOf(side);
    }
    RETURN_IF_ERROR(OverwriteFile(path, FormatPgn(WithMainLine(record_, game_))));
    saved_path_ = path;
    is_saved_ = true;
    PrintLine("Saved.");
    return absl::OkStatus();
  }

  absl::Status SaveUnderNewName() {
    std::string path = "unsaved-game.pgn";
    std::error_code ignored;
    for (int number = 2; exists(std::filesystem::symlink_status(path, ignored)); ++number)
      path = absl::StrCat("unsaved-game-", number, ".pgn");
    PrintLine("Saving the game in " + path + ".");
    return Save(path);
  }

  void Replace(GameRecord record) {
    PrintIfUnsaved();
    record_ = std::move(record);
    game_ = record_.game;
    engine_.NewGame();
    saved_path_.clear();
    is_shown_ = false;
    is_saved_ = true;
  }

  // Prints the moves, so that a mistyped command does not lose the game.
  void PrintIfUnsaved() const {
    if (is_saved_ || game_.moves().empty()) return;
    PrintLine("The game was: " +
              (game_.start() == Position() ? "" : FormatFen(game_.start()) + " moves ") +
              FormatMoves(game_.moves()));
  }

  Engine& engine_;
  const Rules rules_;
  SearchRequest search_;
  Coach coach_{engine_, search_.limits, WasSignalled};
  const std::string name_;
  // record_ keeps the moves as they were loaded, so that taking them back does not lose them.
  GameRecord record_ = NewRecord(rules_);
  Game game_ = record_.game;
  std::optional<Side> engine_side_;
  std::string saved_path_;       // Where this game was last saved.
  std::string path_to_confirm_;  // Set if the last command was a save that found this file.
  bool is_shown_ = false;
  bool is_saved_ = true;
};

}  // namespace

CommandResult RunPlay(Settings settings, const PlayRequest& request) {
  Limits& limits = settings.search.limits;
  if (limits.IsInfinite()) limits.move_time = std::chrono::seconds(1);
  RETURN_IF_ERROR(settings.Load(PrintToStderr));
  ASSIGN_OR_RETURN(const std::unique_ptr<Engine> engine, Engine::Create(settings.engine));
  TerminalGame game(*engine, settings, request.name);
  RETURN_IF_ERROR(game.ChooseSide(request.side));
  if (request.load) RETURN_IF_ERROR(game.Load(*request.load));
  EndInputOnSignals();
  return game.Run();
}

}  // namespace baghchal
