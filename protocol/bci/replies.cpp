#include "protocol/bci/replies.h"

#include "absl/strings/str_cat.h"
#include "protocol/bci/options/identity.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {
namespace {

std::string FormatScore(const Line& line, const Dialect& dialect) {
  const int plies = line.score > 0 ? PliesToMate(line.score) : -PliesToMate(line.score);
  std::string text =
      IsMate(line.score)
          ? absl::StrCat("mate ", dialect.counts_mate_in_plies ? plies : MovesToMate(line.score))
          : absl::StrCat("cp ", line.score);
  if (line.bound == Bound::kLower) text += " lowerbound";
  if (line.proven) text += " proven " + FormatOutcome(*line.proven);
  return text;
}

std::string FormatTrapInfo(const TrapInfo& trap_info) {
  const auto& [pressure, trap, is_trap_proven, replies] = trap_info;
  const auto mark = [](bool is_proven) { return is_proven ? "" : " guessed"; };
  std::string text;
  if (pressure) absl::StrAppend(&text, " pressure ", Thousandths(*pressure));
  if (replies)
    absl::StrAppend(&text, mark(replies->is_proven), " replies ", replies->all, " losing ",
                    replies->losing);
  if (!trap.empty()) absl::StrAppend(&text, mark(is_trap_proven), " trap ", FormatMoves(trap));
  return text;
}

}  // namespace

std::string FormatOption(const Option& option) {
  const std::string value = option.get();
  std::string text = "option name " + option.name + " type ";
  switch (option.type) {
    case Option::Type::kSpin:
      return absl::StrCat(text, "spin default ", value, " min ", option.min, " max ", option.max);
    case Option::Type::kCheck:
      return text + "check default " + value;
    case Option::Type::kString:
      return text + "string default " + value;
    case Option::Type::kCombo:
      text += "combo default " + value;
      for (const std::string& choice : option.choices) text += " var " + choice;
  }
  return text;
}

std::string FormatIdAndOptions(const Options& options) {
  std::string text = absl::StrCat("id name ", kEngineName, "\nid author ", kEngineAuthor, "\n");
  for (const Option& option : options) text += FormatOption(option) + "\n";
  return absl::StrCat(text, "option name ", kClearHashButton, " type button");
}

std::string FormatInfo(const Report& report, const Dialect& dialect, const InfoFields& shown) {
  std::string text;
  int rank = 0;
  for (const Line& line : report.lines) {
    if (++rank > 1) text += '\n';
    absl::StrAppend(&text, "info depth ", line.depth, " seldepth ", report.selective_depth,
                    " multipv ", rank, " score ", FormatScore(line, dialect));
    if (const std::optional<Chances>& chances = line.chances; chances && shown.wdl)
      absl::StrAppend(&text, " wdl ", chances->win, " ", chances->draw, " ", chances->loss);
    if (shown.pressure) text += FormatTrapInfo(line.trap_info);
    absl::StrAppend(&text, " nodes ", report.nodes, " nps ", report.NodesPerSecond(), " hashfull ",
                    report.hash_permille, " tbhits ", report.tablebase_hits, " time ",
                    ToMilliseconds(report.elapsed));
    if (!line.moves.empty()) text += " pv " + FormatMoves(line.moves);
  }
  return text;
}

std::string FormatBestMove(const Report& report, const Dialect& dialect) {
  const std::vector<Move>& moves = report.best().moves;
  return "bestmove " + FormatMove(report.BestMove()) +
         (moves.size() > 1 && dialect.names_ponder_move ? " ponder " + FormatMove(moves[1]) : "");
}

// Nothing was searched, so the score is a bound that holds of every position.
std::string FormatNoMove(const Dialect& dialect) {
  if (!dialect.needs_score_before_bestmove) return "bestmove none";
  return absl::StrCat("info depth 0 score cp ", -kMate, " lowerbound nodes 0\nbestmove none");
}

std::string FormatUgiResult(GameStatus status) {
  if (status == GameStatus::kOngoing) return "none";
  if (!Winner(status)) return "draw";
  return Winner(status) == kGoats ? "p1win" : "p2win";
}

std::string HelpText() {
  return R"(baghchal is a Bagh-Chal engine. It reads these commands, one to a line:
  bci                              the engine's name and options
  isready                          answers readyok
  setoption name N [value V]       for example: setoption name Level value easy
  bcinewgame                       forgets all that earlier searches learned
  position startpos [moves M...]   for example: position startpos moves c5 a1b2
  position fen FEN [moves M...]    the start is: T3T/5/5/5/T3T g 20 0
  moves M...                       plays further moves in the position
  go [LIMITS]                      thinks, then names a move; with no limits, until stop
      movetime MS, depth N, nodes N, mate N, infinite, ponder, searchmoves M...,
      gtime MS, ttime MS, ginc MS, tinc MS, movestogo N
  go perft N                       counts the move sequences of N plies
  stop, ponderhit, quit
  query fen|moves|status           the position, its legal moves, whether the game is over
  d                                draws the board
  eval                             the static evaluation
For the shell commands, such as analyse, run: baghchal --help)";
}

}  // namespace baghchal
