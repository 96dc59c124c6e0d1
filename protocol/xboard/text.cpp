#include "protocol/xboard/text.h"

#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/bci/options/identity.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/xboard.h"

namespace baghchal::xboard {
namespace {

std::string OptionFeature(const Option& option, const std::string& value) {
  switch (option.type) {
    case Option::Type::kSpin:
      return absl::StrCat("-spin ", value, " ", option.min, " ", option.max);
    case Option::Type::kCheck:
      return value == "true" ? "-check 1" : "-check 0";
    case Option::Type::kString:
      // XBoard has no way to escape a quote.
      return "-string " +
             (value.find('"') == std::string::npos ? Printable(value, std::string::npos) : "");
    case Option::Type::kCombo:
      break;
  }
  return "-combo " +
         absl::StrJoin(option.choices, " /// ", [&](std::string* text, const std::string& choice) {
           *text += (choice == value ? "*" : "") + choice;
         });
}

}  // namespace

absl::StatusOr<Move> ParseMove(const Game& game, const std::string& text) {
  const bool has_two_legs = text.size() == 9 && text[4] == ',';
  ASSIGN_OR_RETURN(const Move move,
                   ParseLegalMove(game, has_two_legs ? text.substr(0, 2) + text.substr(7) : text));
  if (has_two_legs && xboard::FormatMove(move) != text) return msg::crooked_jump();
  return move;
}

std::string FormatMove(Move move) {
  if (move.IsPlacement()) return "G@" + FormatPoint(move.to);
  if (!move.IsJump()) return baghchal::FormatMove(move);
  const std::string victim = FormatPoint(move.Victim());
  return FormatPoint(move.from) + victim + "," + victim + FormatPoint(move.to);
}

std::string Features(const Options& options) {
  std::string text =
      absl::StrCat("feature myname=\"", kEngineName,
                   "\" variants=\"baghchal,5x5+1_fairy\" setboard=1 usermove=1 ping=1\n",
                   "feature highlight=1 colors=0 sigint=0 sigterm=0 san=0 analyze=1 draw=0 nps=0 "
                   "memory=1 smp=1\n");
  for (const Option& option : options) {
    if (IsOneOf(option.name, {"Hash", "Threads"})) continue;  // XBoard has its own controls.
    text += "feature option=\"" + option.name + " " + OptionFeature(option, option.get()) + "\"\n";
  }
  return absl::StrCat(text, "feature option=\"", kClearHashButton, " -button\"\nfeature done=1");
}

std::string VariantSetup() {
  return "setup (.GT....gt...) 5x5+1_fairy " + FormatBoard(Position(), 't') + "[" +
         std::string(kGoatCount, 'G') + "] w 0 1\npiece G& " + kGoatMoves + "\npiece T& " +
         kTigerMoves;
}

std::string Thinking(const Report& report) {
  constexpr int kMateBase = 100'000;
  return absl::StrJoin(report.lines, "\n", [&](std::string* text, const Line& line) {
    const int score = IsMate(line.score)
                          ? (line.score > 0 ? kMateBase : -kMateBase) + MovesToMate(line.score)
                          : line.score;
    absl::StrAppend(text, line.depth, " ", score, " ", ToMilliseconds(report.elapsed) / 10, " ",
                    report.nodes);
    for (const Move move : line.moves) *text += " " + xboard::FormatMove(move);
    if (line.proven) *text += " {proven " + FormatOutcome(*line.proven) + "}";
  });
}

}  // namespace baghchal::xboard
