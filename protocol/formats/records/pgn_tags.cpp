#include "protocol/formats/records/pgn_tags.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/normalise.h"
#include "protocol/formats/notation/tokenizer.h"
#include "protocol/formats/notation/xboard.h"

namespace baghchal {
namespace {

// Returns whether the text says nothing but a result. It may name only the winner.
bool ApplyResult(const std::string& text, GameRecord& record) {
  std::vector<Token> tokens = Tokenize(text == "1/2" ? "draw" : text);
  if (tokens.size() == 1 && tokens[0].kind == Token::kSide) tokens = Tokenize(text + " win");
  if (tokens.empty() || tokens[0].kind != Token::kResult || tokens[0].value.size() < 2)
    return false;
  record.stated_result = tokens[0].value;
  return tokens.size() == 1;
}

}  // namespace

bool IsTagName(const std::string& name) {
  const auto is_allowed = [](char c) { return absl::ascii_isalnum(c) || c == '_' || c == '-'; };
  return absl::ascii_isalnum(name[0]) && std::ranges::all_of(name, is_allowed);
}

absl::Status ApplyTag(const std::string& name, const std::string& value, GameRecord& record) {
  const std::string key = absl::AsciiStrToLower(name);
  const std::vector<std::string> words = SplitWords(Normalise(value));
  const std::string text = absl::AsciiStrToLower(JoinWords(words));
  const auto is_second_choice = [&](const char* second) -> absl::StatusOr<bool> {
    if (text == "draw" || text == second) return text == second;
    return msg::neither_choice(name, "draw", second, Printable(value));
  };
  // We write these tags ourselves, so a value that says more than we understand needs another.
  const auto keep_unless = [&](bool is_understood) {
    if (!is_understood && !IsOneOf(text, {"", "*", "?", "-"}))
      record.SetTag(key == "result" ? "WrittenResult" : "Written" + name, value);
  };
  Rules rules = record.game.rules();
  if (key == "fen") {
    ASSIGN_OR_RETURN(const WrittenPosition start, ParseAnyPosition(words));
    record.game = Game(start.position, rules, start.counters);
    keep_unless(start.warning.ok());
  } else if (key == "blockedgoats") {
    ASSIGN_OR_RETURN(const bool loses, is_second_choice("loss"));
    rules.blocked_goats = loses ? BlockedGoats::kLoss : BlockedGoats::kDraw;
  } else if (key == "repetition") {
    ASSIGN_OR_RETURN(const bool is_forbidden, is_second_choice("forbidden"));
    rules.repetition = is_forbidden ? Repetition::kForbidden : Repetition::kDraw;
  } else if (key == "movelimit") {
    ASSIGN_OR_RETURN(rules.move_limit, ParseNumber(name, text, 0, kMaxMoveLimit));
  } else if (key == "result") {
    keep_unless(ApplyResult(text, record));
  } else if (key == "variant") {
    // The name has many spellings, and XBoard calls any game that it does not know "fairy".
    const bool is_plain =
        IsOneOf(absl::StrReplaceAll(text, {{" ", ""}, {"-", ""}}),
                {"", "?", "baghchal", "fairy", "standard", "normal", "fromposition"});
    const auto has = [&](const char* part) { return absl::StrContains(text, part); };
    if (!is_plain && std::ranges::none_of(std::array{"bag", "बाघ", "fairy"}, has))
      return msg::other_variant(Printable(value));
    keep_unless(is_plain);
  } else if (key == "setup" || key == "variantmen") {
    keep_unless(IsOneOf(value, {"0", "1", xboard::VariantMen()}));
  } else {
    record.SetTag(name, value);
  }
  record.game.set_rules(rules);
  return absl::OkStatus();
}

}  // namespace baghchal
