#include "protocol/xboard/session.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "protocol/io/output.h"
#include "protocol/notation/any_position.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "protocol/options/option_table.h"
#include "protocol/options/table_news.h"

namespace baghchal::xboard {
namespace {

constexpr auto kIgnored = std::to_array<std::string_view>(
    {"xboard", "accepted", "rejected", "random", "computer", "name", "rating", "ics", "hard",
     "easy", "otim", "hover", "draw", "bk", "."});
// These make a move that is being thought about pointless. Other commands wait for it.
constexpr auto kInterrupting = std::to_array<std::string_view>(
    {"new", "force", "result", "undo", "remove", "setboard", "analyze", "exit", "variant"});

constexpr Milliseconds kHintTime{200};

bool IsIn(std::span<const std::string_view> names, const std::string& name) {
  return std::ranges::count(names, name) > 0;
}

void PrintFailure(const absl::Status& cause, const std::string& line) {
  PrintLine("Error (" + MessageOf(cause) + "): " + Printable(line));
}

}  // namespace

void Serve(Engine& engine, LineReader& input) {
  Session session(engine);
  while (const std::optional<InputLine> line = input.Next()) {
    if (line->too_long) {
      PrintFailure(line->status(), line->text);
    } else if (TextAfterWords(line->text, 0) == "quit") {
      return session.Abandon();
    } else {
      session.Execute(line->text);
    }
  }
}

Session::~Session() { AwaitSearch(); }

void Session::Execute(const std::string& line) {
  const std::vector<std::string> all_words = SplitWords(line);
  if (all_words.empty() || IsIn(kIgnored, all_words[0])) return;
  const std::string& name = all_words[0];
  const Words words = Words(all_words).subspan(1);

  std::optional<absl::Status> status = ExecuteAtOnce(name, words);
  if (!status) {
    // From here on no other thread runs.
    IsIn(kInterrupting, name) ? Abandon() : AwaitSearch();
    status = ChangeGame(name, words);
    if (!status) status = ChangeSettings(name, TextAfterWords(line, 1));
    if (!status) status = Refuse("unknown command");
    ThinkIfDue();
  }
  if (!status->ok()) PrintFailure(*status, line);
}

std::optional<absl::Status> Session::ExecuteAtOnce(const std::string& name, Words words) {
  const std::lock_guard lock(mutex_);
  const std::string argument = JoinWords(words);
  if (name == "ping") {
    const std::string pong = "pong " + Printable(argument);
    owes_move_ ? pings_.push_back(pong) : PrintLine(pong);
  } else if (name == "?") {
    if (owes_move_) control_->Stop();
  } else if (name == "post" || name == "nopost") {
    show_thinking_ = name == "post";
  } else if (name == "time") {
    ASSIGN_OR_RETURN(const std::int64_t centiseconds,
                     ParseNumber(name, argument, INT32_MIN, INT32_MAX));
    own_time_ = Milliseconds(10 * centiseconds);
  } else if (name == "lift") {
    PrintLine(pointer_.Lift(game_, argument));
  } else if (name == "put") {
    pointer_.Put(game_, argument);
  } else {
    return std::nullopt;
  }
  return absl::OkStatus();
}

std::optional<absl::Status> Session::ChangeGame(const std::string& name, Words words) {
  if (name == "undo" || name == "remove") return TakeBack(name == "undo" ? 1 : 2);
  if (name == "new") {
    NewGame();
  } else if (name == "setboard") {
    SetBoard(words);
  } else if (name == "usermove" || baghchal::ParseMove(name.substr(0, 4)).ok()) {
    UserMove(name == "usermove" ? JoinWords(words) : name);
  } else if (name == "go" || name == "playother") {
    if (position_refused_) return Refuse("the last position was refused");
    own_side_ = name == "go" ? game_.position().to_move() : Opponent(game_.position().to_move());
  } else if (name == "force" || name == "result" || name == "analyze" || name == "exit") {
    own_side_.reset();
    if (name == "analyze" || name == "exit") analysing_ = name == "analyze";
  } else if (name == "hint") {
    Hint();
  } else {
    return std::nullopt;
  }
  return absl::OkStatus();
}

std::optional<absl::Status> Session::ChangeSettings(const std::string& name,
                                                    const std::string& argument) {
  if (name == "memory") return SetOption("Hash", argument);
  if (name == "cores") return SetOption("Threads", argument);
  if (name == "option") {
    const std::pair<std::string, std::string> parts =
        absl::StrSplit(argument, absl::MaxSplits('=', 1));
    return SetOption(parts.first, parts.second);
  }
  if (name == "protover") {
    PrintLine(Features(engine_.options()));
  } else if (name == "variant") {
    if (argument != "baghchal" && !argument.ends_with("fairy"))
      return Refuse("this engine plays only Bagh-Chal");
    PrintLine(VariantSetup());
  } else if (name == "level") {
    ASSIGN_OR_RETURN(level_, ParseLevel(SplitWords(argument)));
    move_time_.reset();
  } else if (name == "st") {
    ASSIGN_OR_RETURN(move_time_, ParseSeconds(argument));
  } else if (name == "sd") {
    ASSIGN_OR_RETURN(depth_, ParseNumber(name, argument, 1, INT32_MAX));
  } else {
    return std::nullopt;
  }
  return absl::OkStatus();
}

void Session::NewGame() {
  engine_.NewGame();
  game_ = Game(Position(), engine_.options().rules);
  position_refused_ = false;
  own_side_ = analysing_ ? std::nullopt : std::optional(kTigers);
  own_time_.reset();
  depth_.reset();
}

void Session::SetBoard(Words words) {
  const absl::StatusOr<Position> position = ParseXboardPosition(words);
  position_refused_ = !position.ok();
  if (position_refused_)
    return PrintLine("tellusererror Illegal position: " + MessageOf(position.status()));
  game_ = Game(*position, engine_.options().rules);
}

void Session::UserMove(const std::string& text) {
  const absl::Status may_move =
      position_refused_ ? Refuse("the position was refused") : CheckRoomForMove(game_);
  const absl::StatusOr<Move> move = may_move.ok() ? ParseMove(game_, text) : may_move;
  if (!move.ok())
    return PrintLine("Illegal move (" + MessageOf(move.status()) + "): " + Printable(text));
  game_.Play(*move);
}

absl::Status Session::TakeBack(std::size_t plies) {
  if (game_.moves().size() < plies) return Refuse("there is no move to take back");
  game_.UndoTo(game_.moves().size() - plies);
  return absl::OkStatus();
}

absl::Status Session::SetOption(const std::string& name, std::string value) {
  if (const auto option = FindOption(name);
      option.ok() && (*option)->type == Option::Type::kCheck) {
    if (value == "0" || value == "1") value = value == "1" ? "true" : "false";
  }
  RETURN_IF_ERROR(SetEngineOption(engine_, name, value));
  game_.set_rules(engine_.options().rules);
  return absl::OkStatus();
}

void Session::Hint() {
  if (position_refused_ || game_.IsOver()) return;
  PrintLine("Hint: " +
            xboard::FormatMove(engine_.Search(game_, {.move_time = kHintTime}).BestMove()));
}

void Session::Abandon() {
  {
    const std::lock_guard lock(mutex_);
    owes_move_ = false;
  }
  control_->Stop();
  AwaitSearch();
}

void Session::AwaitSearch() {
  if (analysing_) control_->Stop();
  if (search_.joinable()) search_.join();
}

void Session::ThinkIfDue() {
  if (position_refused_ || (!analysing_ && own_side_ != game_.position().to_move())) return;
  if (game_.IsOver() && !analysing_) {
    own_side_.reset();
    return PrintLine(Result(game_.Status()));
  }
  owes_move_ = !analysing_;
  control_ = std::make_unique<SearchControl>();
  search_ = std::jthread(&Session::Think, this, game_,
                         analysing_ ? Limits{.infinite = true} : LimitsForMove());
}

Limits Session::LimitsForMove() const {
  if (move_time_) return {.move_time = move_time_, .depth = depth_};
  GameClock clock;
  clock.remaining.fill(own_time_.value_or(level_.base));
  clock.increment.fill(level_.increment);
  if (const int session = level_.moves_per_session; session > 0) {
    clock.moves_to_go = session - static_cast<int>(game_.moves().size() / 2 % session);
  }
  return {.clock = clock, .depth = depth_};
}

void Session::Think(const Game& game, const Limits& limits) {
  const auto show = [&](const Report& report) {
    const TableNews news = engine_.TakeTableNews();
    for (const std::string& note : DescribeTableNews(news))
      PrintLine((news.faults.empty() ? "# " : "telluser ") + note);
    const std::lock_guard lock(mutex_);
    if (show_thinking_ || limits.infinite) PrintLine(Thinking(report));
  };
  const Move move = engine_.Search(game, limits, show, *control_).BestMove();

  const std::lock_guard lock(mutex_);
  if (std::exchange(owes_move_, false)) MakeMove(move);
  for (const std::string& pong : std::exchange(pings_, {})) PrintLine(pong);
}

void Session::MakeMove(Move move) {
  game_.Play(move);
  // Each leg of a jump goes on a line of its own.
  std::string text = xboard::FormatMove(move);
  if (move.IsJump()) text.insert(text.find(',') + 1, "\nmove ");
  PrintLine("move " + text);
  if (!game_.IsOver()) return;
  own_side_.reset();
  PrintLine(Result(game_.Status()));
}

}  // namespace baghchal::xboard
