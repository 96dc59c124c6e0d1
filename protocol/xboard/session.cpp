#include "protocol/xboard/session.h"

#include "engine/system/status_macros.h"
#include "messages/protocols.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/xboard.h"

namespace baghchal::xboard {
namespace {

constexpr Milliseconds kHintTime{200};

// These leave the game and the engine alone, so they can run during a search.
bool RunsAtOnce(const std::string& name) {
  return IsOneOf(name, {"ping", "?", "post", "nopost", "time", "lift", "put"}) ||
         IsOneOf(name, {"xboard", "accepted", "rejected", "random", "computer", "name", "rating",
                        "ics", "hard", "easy", "otim", "hover", "draw", "bk", "."});  // Ignored.
}

bool IsUserMove(const std::string& name) {
  return name == "usermove" || baghchal::ParseMove(name.substr(0, 4)).ok();
}

}  // namespace

void Session::Execute(const Command& command) {
  const auto report = [&](const absl::Status& status) {
    if (status.ok()) return;
    const std::string line = TextAfterWords(command.name + " " + command.arguments, 0);
    Say("Error (" + MessageOf(status) + "): " + Printable(line));
  };
  // A setboard too long to read, or an edit, leaves us without the position that the GUI has.
  if (IsOneOf(command.name, {"setboard", "edit"})) position_refused_ = true;
  if (!command.readable.ok()) return report(command.readable);
  if (RunsAtOnce(command.name)) return report(ExecuteAtOnce(command.name, command.arguments));
  std::optional<absl::Status> status = ChangeGame(command.name, command.arguments);
  if (!status) status = ChangeSettings(command.name, command.arguments);
  report(status.value_or(msg::unknown_xboard_command()));
  report(ThinkIfDue());
}

Dialogue::Reaction Session::ReactTo(const Command& command) {
  const std::string& name = command.name;
  const bool runs_at_once = command.readable.ok() ? RunsAtOnce(name) : name != "setboard";
  if (analysing_) return runs_at_once ? Reaction::kRunNow : Reaction::kStopSearch;
  // A script may queue a whole game. The commands after its next move are for a later search.
  next_turn_is_waiting_ |= IsUserMove(name) || IsOneOf(name, {"go", "playother"});
  if (next_turn_is_waiting_ || name == "ping") return Reaction::kWait;
  is_abandoned_ =
      !runs_at_once && IsOneOf(name, {"new", "force", "result", "undo", "remove", "setboard",
                                      "edit", "analyze", "exit", "variant", "quit"});
  if (is_abandoned_ || command.Is("?")) return Reaction::kStopSearch;
  return runs_at_once ? Reaction::kRunNow : Reaction::kWait;
}

absl::Status Session::ExecuteAtOnce(const std::string& name, const std::string& argument) {
  if (name == "ping") Say("pong " + Printable(argument));
  if (name == "post" || name == "nopost") show_thinking_ = name == "post";
  if (name == "lift" && !position_refused_) Say(pointer_.Lift(game_, argument));
  if (name == "put") pointer_.Put(game_, argument);
  if (name == "time") {
    ASSIGN_OR_RETURN(const std::int64_t centiseconds,
                     ParseNumber(name, argument, INT32_MIN, INT32_MAX));
    time_control_.remaining = Milliseconds(10 * centiseconds);
  }
  return absl::OkStatus();
}

std::optional<absl::Status> Session::ChangeGame(const std::string& name,
                                                const std::string& argument) {
  if (name == "hint") return Hint();
  if (name == "undo" || name == "remove") return TakeBack(name == "undo" ? 1 : 2);
  if (name == "new") {
    NewGame();
  } else if (name == "setboard") {
    SetBoard(argument);
  } else if (IsUserMove(name)) {
    UserMove(name == "usermove" ? argument : name);
  } else if (name == "go" || name == "playother") {
    if (position_refused_) return msg::no_position();
    own_side_ = name == "go" ? game_.position().to_move() : Opponent(game_.position().to_move());
  } else if (IsOneOf(name, {"force", "result", "analyze", "exit"})) {
    own_side_.reset();
    if (name == "analyze" || name == "exit") analysing_ = name == "analyze";
  } else {
    return std::nullopt;
  }
  return absl::OkStatus();
}

std::optional<absl::Status> Session::ChangeSettings(const std::string& name,
                                                    const std::string& argument) {
  if (name == "memory") return SetOption("Hash", argument);
  if (name == "cores") return SetOption("Threads", argument);
  if (name == "level") return time_control_.SetLevel(SplitWords(argument), Plies());
  if (name == "st") return time_control_.SetMoveTime(argument);
  if (name == "option") {
    const auto [option, value] = SplitOnce(argument, '=');
    return SetOption(option, value);
  }
  if (name == "protover") {
    Say(Features(options_));
  } else if (name == "variant") {
    if (argument != "baghchal" && !argument.ends_with("fairy")) return msg::unsupported_variant();
    Say(VariantSetup());
  } else if (name == "sd") {
    ASSIGN_OR_RETURN(time_control_.depth, ParseNumber(name, argument, 1, INT32_MAX));
  } else {
    return std::nullopt;
  }
  return absl::OkStatus();
}

void Session::NewGame() {
  engine_.NewGame();
  game_ = Game(Position(), settings_.rules);
  position_refused_ = false;
  own_side_ = analysing_ ? std::nullopt : std::optional(kTigers);
  time_control_.first_ply = 0;
  time_control_.remaining.reset();
  time_control_.depth.reset();
}

void Session::SetBoard(const std::string& fen) {
  const absl::StatusOr<WrittenPosition> position = xboard::ParsePosition(SplitWords(fen));
  position_refused_ = !position.ok();
  if (position_refused_)
    return Say("tellusererror Illegal position: " + MessageOf(position.status()));
  game_ = Game(position->position, settings_.rules, position->counters);
  time_control_.first_ply = 0;
}

void Session::UserMove(const std::string& text) {
  const absl::Status may_move = position_refused_ ? msg::no_position() : CheckRoomForMove(game_);
  const absl::StatusOr<Move> move = may_move.ok() ? ParseMove(game_, text) : may_move;
  if (!move.ok()) return Say("Illegal move (" + MessageOf(move.status()) + "): " + Printable(text));
  game_.Play(*move);
}

absl::Status Session::TakeBack(std::size_t plies) {
  if (game_.moves().size() < plies) return msg::nothing_to_take_back();
  game_.UndoTo(game_.moves().size() - plies);
  return absl::OkStatus();
}

absl::Status Session::SetOption(const std::string& name, std::string value) {
  const absl::StatusOr<Option> option = FindOption(options_, name);
  if (option.ok() && option->type == Option::Type::kCheck && IsOneOf(value, {"0", "1"}))
    value = value == "1" ? "true" : "false";
  absl::Status status = Dialogue::SetOption(name, value);
  // XBoard does not show its user an Error line.
  if (!status.ok()) Say("tellusererror " + MessageOf(status));
  return status;
}

absl::Status Session::Hint() {
  if (position_refused_ || game_.IsOver()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Report report, Search({{.move_time = kHintTime}}));
  Say("Hint: " + xboard::FormatMove(report.BestMove()));
  return absl::OkStatus();
}

absl::Status Session::ThinkIfDue() {
  if (position_refused_ || (!analysing_ && own_side_ != game_.position().to_move()))
    return absl::OkStatus();
  if (analysing_ || !game_.IsOver()) {
    SearchRequest request = settings_.search;
    if (analysing_) {
      request.level = Level::kMax;
    } else {
      request.limits = time_control_.LimitsAfter(Plies(), Milliseconds(request.move_overhead_ms));
    }
    is_abandoned_ = next_turn_is_waiting_ = false;
    const auto show = [&](const Report& so_far) {
      if (show_thinking_ || analysing_) Say(Thinking(so_far));
    };
    ASSIGN_OR_RETURN(const Report report, Search(request, {show, [&] { return ShouldStop(); }}));
    if (analysing_ || is_abandoned_) return absl::OkStatus();
    MakeMove(report.BestMove());
  }
  if (game_.IsOver()) {
    own_side_.reset();
    Say(FormatResult(Winner(game_.Status())) + " {" + DescribeEnding(game_.Status()) + "}");
  }
  return absl::OkStatus();
}

void Session::MakeMove(Move move) {
  game_.Play(move);
  // Each leg of a jump goes on a line of its own.
  std::string text = xboard::FormatMove(move);
  if (move.IsJump()) text.insert(text.find(',') + 1, "\nmove ");
  Say("move " + text);
}

}  // namespace baghchal::xboard
