#include "protocol/bci/session.h"

#include <algorithm>

#include "engine/rules/movegen.h"
#include "engine/rules/perft.h"
#include "engine/system/status_macros.h"
#include "messages/protocols.h"
#include "protocol/bci/go_command.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {

Options BciOptions(Settings& settings, BciSettings& bci) {
  Options options = OptionsOf(settings);
  options.insert(
      std::ranges::find(options, "MoveOverhead", &Option::name),
      CheckOption({"Ponder", "--ponder", "Whether the engine may think on the opponent's time"},
                  bci.ponder));
  options.push_back(
      CheckOption({"ShowWDL", "--show-wdl", "Whether info lines give the chances of each result"},
                  bci.shown.wdl));
  options.push_back(CheckOption(
      {"ShowPressure", "--show-pressure", "Whether info lines say how hard a move is to meet"},
      bci.shown.pressure));
  std::ranges::copy(OptionsOf(settings.engine.parameters), std::back_inserter(options));
  return options;
}

BciSession::BciSession(Engine& engine, Settings settings, BciSettings bci, Inbox& inbox,
                       Output output)
    : Dialogue(engine, std::move(settings), inbox, std::move(output)), bci_(std::move(bci)) {
  options_ = BciOptions(settings_, bci_);
  id_and_options_ = FormatIdAndOptions(options_);
}

// A client that waits for an answer always gets one, but never one for the wrong position.
void BciSession::Execute(const Command& command) {
  const absl::Status status =
      command.readable.ok() ? Dispatch(command, SplitWords(command.arguments)) : command.readable;
  if (status.ok()) return;
  SayError(status);
  if (command.name == "position" || command.name == "moves") position_refused_ = true;
  if (command.name == "go") Say(FormatNoMove(dialect_));
  if (command.name == "query") Say("response error");
}

void BciSession::SayError(const absl::Status& error) {
  SayNote("error: " + MessageOf(error));
  bci_.on_error(error);
}

Dialogue::Reaction BciSession::ReactTo(const Command& command) {
  if (command.Is("stop") || command.Is("quit")) return Reaction::kStopSearch;
  if (command.Is("ponderhit")) is_pondering_ = false;
  if (IsOneOf(command.name, {"ponderhit", "isready", "query", "d", "help"}))
    return Reaction::kRunNow;
  return is_infinite_ || is_pondering_ ? Reaction::kStopSearch : Reaction::kWait;
}

absl::Status BciSession::Dispatch(const Command& command, Words words) {
  const std::string& name = command.name;
  if (position_refused_ && IsOneOf(name, {"moves", "go", "query", "d", "eval"}))
    return msg::no_position();
  if (name == "setoption" || name == "moves") position_words_.clear();
  if (name == "setoption") return SetOption(command, words);
  if (name == "position") return SetPosition(words);
  if (name == "moves") return PlayMoves(game_, words);
  if (name == "go") return Go(words);
  if (name == "query") return Query(JoinWords(words));
  const auto greeted = std::ranges::find(kDialects, name, &Dialect::name);
  if (greeted != kDialects.end()) {
    dialect_ = *greeted;
    Say(id_and_options_ + "\n" + name + "ok");
  } else if (IsOneOf(name, {"bcinewgame", "ucinewgame", "uginewgame"})) {
    engine_.NewGame();
  } else if (name == "isready") {
    Say("readyok");
  } else if (name == "d") {
    Say(DrawBoard(game_));
  } else if (name == "eval") {
    Say(DescribeEvaluation());
  } else if (name == "help") {
    Say(HelpText());
  } else if (!IsOneOf(name, {"stop", "ponderhit", "debug"})) {
    return msg::unknown_command(Printable(name));
  }
  return absl::OkStatus();
}

absl::Status BciSession::SetOption(const Command& command, Words words) {
  if (words.size() < 2 || words[0] != "name")
    return msg::bad_setoption(Printable(JoinWords(words)));
  const auto keyword = std::ranges::find(words, "value");
  // A value keeps its own spaces, since it may be a path.
  const std::string value = TextAfterWords(command.arguments, keyword - words.begin() + 1);
  return Dialogue::SetOption(JoinWords({words.begin() + 1, keyword}),
                             value == "<empty>" ? "" : value);
}

absl::Status BciSession::SetPosition(Words words) {
  if (!ContinueGame(words)) {
    ASSIGN_OR_RETURN(game_, ParseGame(words, settings_.rules));
  }
  position_words_.assign(words.begin(), words.end());
  position_refused_ = false;
  return absl::OkStatus();
}

// A client sends the whole game before each move. In a long, fast game, parsing all of it again
// would take longer than the search, so only the new moves are played.
bool BciSession::ContinueGame(Words words) {
  const std::size_t known = position_words_.size();
  if (known == 0 || game_.moves().empty() || words.size() < known) return false;
  // Moves in other notations depend on the moves before them, so they need a full parse.
  const auto is_plain_move = [](const std::string& word) { return ParseMove(word).ok(); };
  return std::ranges::equal(words.first(known), position_words_) &&
         std::ranges::all_of(words.subspan(known - 1), is_plain_move) &&
         PlayMoves(game_, words.subspan(known)).ok();
}

absl::Status BciSession::Go(Words words) {
  ASSIGN_OR_RETURN(const GoCommand go, ParseGo(words, dialect_));
  is_infinite_ = !go.perft_depth && (go.infinite || go.limits.IsInfinite());
  is_pondering_ = go.ponder;
  if (go.perft_depth) {
    RunPerft(*go.perft_depth);
    return absl::OkStatus();
  }
  SearchRequest request = settings_.search;
  request.limits = go.limits;
  request.full_trap_info = bci_.shown.pressure;
  for (const std::string& text : go.search_moves) {
    ASSIGN_OR_RETURN(request.limits.search_moves.emplace_back(), ParseLegalMove(game_, text));
  }
  const SearchObserver observer = {
      .on_report = [&](const Report& so_far) { Say(FormatInfo(so_far, dialect_, bci_.shown)); },
      .should_stop = [&] { return ShouldStop(); },
      .is_pondering = [&] { return is_pondering_; }};
  ASSIGN_OR_RETURN(const Report report, Search(request, observer));
  if (is_infinite_ || is_pondering_) HoldAnswer([&] { return is_infinite_ || is_pondering_; });
  Say(FormatBestMove(report, dialect_));
  return absl::OkStatus();
}

void BciSession::RunPerft(int depth) {
  const Position& position = game_.position();
  std::uint64_t total = depth == 0 ? 1 : 0;
  const bool has_moves = depth > 0 && position.captured() < kCapturesToWin;
  for (const Move move : has_moves ? GenerateMoves(position) : MoveList{}) {
    const auto leaves = Perft(position.After(move), depth - 1, [&] { return ShouldStop(); });
    if (!leaves) return SayError(msg::perft_stopped());
    Say(absl::StrCat(FormatMove(move), ": ", *leaves));
    total += *leaves;
  }
  Say(absl::StrCat("nodes ", total));
}

absl::Status BciSession::Query(const std::string& topic) {
  if (topic == "fen") {
    Say("response " + FormatFen(game_.position()));
  } else if (topic == "moves") {
    Say(game_.IsOver() ? "response" : "response " + FormatMoves(game_.LegalMoves()));
  } else if (topic == "status") {
    Say("response " + FormatStatus(game_.Status()));
  } else if (topic == "p1turn" || topic == "gameover") {
    const bool yes = topic == "p1turn" ? game_.position().to_move() == kGoats : game_.IsOver();
    Say(yes ? "response true" : "response false");
  } else if (topic == "result") {
    Say("response " + FormatUgiResult(game_.Status()));
  } else {
    return msg::unknown_query(Printable(topic));
  }
  return absl::OkStatus();
}

std::string BciSession::DescribeEvaluation() const {
  if (game_.IsOver()) return DescribeEnding(game_.Status());
  return absl::StrCat("Static evaluation: cp ", engine_.Evaluate(game_.position()), " for the ",
                      FormatSide(game_.position().to_move()));
}

}  // namespace baghchal
