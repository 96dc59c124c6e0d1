#include "protocol/formats/records/pgn_tags.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/normalise.h"
#include "protocol/formats/notation/tokenizer.h"

namespace baghchal {

absl::Status ApplyTag(const std::string& name, const std::string& value, GameRecord& record) {
  const std::string key = absl::AsciiStrToLower(name);
  const std::vector<std::string> words = SplitWords(Normalise(value));
  const std::string text = absl::AsciiStrToLower(JoinWords(words));
  const auto is_second_choice = [&](const char* second) -> absl::StatusOr<bool> {
    if (text == "draw" || text == second) return text == second;
    return msg::neither_choice(name, "draw", second, Printable(value));
  };
  Rules rules = record.game.rules();
  if (key == "fen") {
    ASSIGN_OR_RETURN(const WrittenPosition start, ParseAnyPosition(words));
    record.game = Game(start.position);
  } else if (key == "blockedgoats") {
    ASSIGN_OR_RETURN(const bool loses, is_second_choice("loss"));
    rules.blocked_goats = loses ? BlockedGoats::kLoss : BlockedGoats::kDraw;
  } else if (key == "repetition") {
    ASSIGN_OR_RETURN(const bool is_forbidden, is_second_choice("forbidden"));
    rules.repetition = is_forbidden ? Repetition::kForbidden : Repetition::kDraw;
  } else if (key == "movelimit") {
    ASSIGN_OR_RETURN(rules.move_limit, ParseNumber(name, text, 0, kMaxMoveLimit));
  } else if (key == "result") {
    // The value may name just the winner. A value that is not understood is kept as WrittenResult.
    const std::vector<Token> tokens = Tokenize(text == "1/2" ? "draw" : value + " win");
    if (!tokens.empty() && tokens[0].kind == Token::kResult && tokens[0].value.size() > 1) {
      record.stated_result = tokens[0].value;
    } else if (!IsOneOf(text, {"", "*", "?"})) {
      record.SetTag("WrittenResult", value);
    }
  } else if (key == "variant") {
    // The name has many spellings, and XBoard calls any game that it does not know "fairy".
    const auto has = [&](const char* part) { return absl::StrContains(text, part); };
    if (std::ranges::none_of(std::array{"bag", "बाघ", "fairy"}, has) &&
        !IsOneOf(text, {"", "?", "-", "standard", "normal", "from position"}))
      return msg::other_variant(Printable(value));
  } else if (key != "setup" && key != "variantmen") {
    record.tags.emplace_back(name, value);
  }
  record.game.set_rules(rules);
  return absl::OkStatus();
}

}  // namespace baghchal
