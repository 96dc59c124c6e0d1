#include "protocol/bci/session.h"

#include <algorithm>
#include <utility>

#include "engine/rules/movegen.h"
#include "engine/rules/perft.h"
#include "engine/system/status_macros.h"
#include "protocol/bci/go_command.h"
#include "protocol/bci/replies.h"
#include "protocol/io/output.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "protocol/options/option_table.h"
#include "protocol/options/table_news.h"

namespace baghchal {
namespace {

void PrintRefusal(const std::string& cause) { PrintLine("info string error: " + cause); }

void RunPerft(const Position& position, int depth, const std::stop_token& stop) {
  std::uint64_t total = depth == 0 ? 1 : 0;
  const bool has_moves = depth > 0 && position.captured() < kCapturesToWin;
  for (const Move move : has_moves ? GenerateMoves(position) : MoveList{}) {
    const std::optional<std::uint64_t> leaves = Perft(position.After(move), depth - 1, stop);
    if (!leaves) return PrintRefusal("perft was stopped before it had a total");
    PrintLine(absl::StrCat(FormatMove(move), ": ", *leaves));
    total += *leaves;
  }
  PrintLine(absl::StrCat("nodes ", total));
}

}  // namespace

void ServeBci(Engine& engine, LineReader& input) {
  Inbox inbox;
  const std::jthread executor([&] {
    BciSession session(engine);
    while (const std::optional<Command> command = inbox.Take()) session.Execute(*command);
  });
  for (std::optional<InputLine> line = input.Next(); line && inbox.Post(*line);)
    line = input.Next();
  inbox.Close();
}

BciSession::BciSession(Engine& engine)
    : engine_(engine), defaults_(engine.options()), game_(Position(), defaults_.rules) {}

void BciSession::Execute(const Command& command) {
  if (!command.OvertakesSearch() && search_.joinable()) search_.join();
  const absl::Status status =
      command.readable.ok() ? Dispatch(command, SplitWords(command.arguments)) : command.readable;
  if (!status.ok()) AnswerRefusal(command, status);
}

absl::Status BciSession::Dispatch(const Command& command, Words words) {
  const std::string& name = command.name;
  if (name == "setoption") return SetOption(command.arguments);
  if (name == "position") return SetPosition(words);
  if (name == "moves") return AddMoves(words);
  if (name == "go") return Go(words, command.control);
  if (name == "query") return Query(words);
  if (name == "d") return Draw();
  if (name == "eval") return Evaluate();
  for (const Dialect& dialect : kDialects) {
    if (name == dialect.name) {
      dialect_ = dialect;
      PrintLine(FormatIntroduction(defaults_) + "\n" + name + "ok");
      return absl::OkStatus();
    }
    if (name == std::string(dialect.name) + "newgame") {
      engine_.NewGame();
      return absl::OkStatus();
    }
  }
  if (name == "isready") {
    PrintLine("readyok");
  } else if (name == "help") {
    PrintLine(HelpText());
  } else if (name != "debug") {
    return Refuse("unknown command ", Quoted(name), "; try help");
  }
  return absl::OkStatus();
}

// A client that waits for an answer must get one, and never one for the wrong position.
void BciSession::AnswerRefusal(const Command& command, const absl::Status& cause) {
  PrintRefusal(MessageOf(cause));
  if (command.name == "position" || command.name == "moves")
    position_refused_ = !dialect_.survives_refused_position;
  if (command.name == "go") PrintLine("bestmove none");
  if (command.name == "query") PrintLine("response error");
}

absl::Status BciSession::SetOption(const std::string& arguments) {
  const std::vector<std::string> words = SplitWords(arguments);
  if (words.size() < 2 || words[0] != "name") {
    return Refuse("setoption takes 'name N [value V]', not ", Quoted(JoinWords(words)));
  }
  const auto keyword = std::ranges::find(words, "value");
  // A value keeps its own spaces, since it may be a path.
  RETURN_IF_ERROR(SetEngineOption(engine_, JoinWords({words.begin() + 1, keyword}),
                                  TextAfterWords(arguments, keyword - words.begin() + 1)));
  game_.set_rules(engine_.options().rules);
  return absl::OkStatus();
}

absl::Status BciSession::SetPosition(Words words) {
  ASSIGN_OR_RETURN(game_, ParseGame(words, engine_.options().rules));
  position_refused_ = false;
  return absl::OkStatus();
}

absl::Status BciSession::AddMoves(Words words) {
  RETURN_IF_ERROR(CheckPosition());
  return PlayMoves(game_, words);
}

absl::Status BciSession::Go(Words words, const std::shared_ptr<SearchControl>& control) {
  ASSIGN_OR_RETURN(GoCommand go, ParseGo(words));
  RETURN_IF_ERROR(CheckPosition());
  for (const std::string& text : go.search_moves) {
    ASSIGN_OR_RETURN(const Move move, ParseLegalMove(game_, text));
    go.limits.search_moves.push_back(move);
  }
  search_ = std::jthread([this, go = std::move(go), control] {
    if (go.perft_depth) return RunPerft(game_.position(), *go.perft_depth, control->stop_token());
    const auto print_info = [this](const Report& report) {
      for (const std::string& note : DescribeTableNews(engine_.TakeTableNews()))
        PrintLine("info string " + note);
      PrintLine(FormatInfo(report, dialect_, engine_.options().show_wdl));
    };
    PrintLine(FormatBestMove(engine_.Search(game_, go.limits, print_info, *control), dialect_));
  });
  return absl::OkStatus();
}

absl::Status BciSession::Query(Words words) const {
  RETURN_IF_ERROR(CheckPosition());
  const std::string topic = JoinWords(words);
  if (topic == "fen") {
    PrintLine("response " + FormatFen(game_.position()));
  } else if (topic == "moves") {
    PrintLine(game_.IsOver() ? "response" : "response " + FormatMoves(game_.LegalMoves()));
  } else if (topic == "status") {
    PrintLine("response " + FormatStatus(game_.Status()));
  } else if (topic == "p1turn" || topic == "gameover") {
    const bool yes = topic == "p1turn" ? game_.position().to_move() == kGoats : game_.IsOver();
    PrintLine(yes ? "response true" : "response false");
  } else if (topic == "result") {
    PrintLine("response " + FormatUgiResult(game_.Status()));
  } else {
    return Refuse("query takes fen, moves, status, p1turn, gameover or result, not ",
                  Quoted(topic));
  }
  return absl::OkStatus();
}

absl::Status BciSession::Draw() const {
  RETURN_IF_ERROR(CheckPosition());
  PrintLine(DrawBoard(game_));
  return absl::OkStatus();
}

absl::Status BciSession::Evaluate() const {
  RETURN_IF_ERROR(CheckPosition());
  const Position& position = game_.position();
  PrintLine(game_.IsOver() ? DescribeEnding(game_.Status())
                           : absl::StrCat("Static evaluation: cp ", engine_.Evaluate(position),
                                          " for the ", FormatSide(position.to_move())));
  return absl::OkStatus();
}

absl::Status BciSession::CheckPosition() const {
  if (!position_refused_) return absl::OkStatus();
  return Refuse("there is no position, because the last position command was refused");
}

}  // namespace baghchal
