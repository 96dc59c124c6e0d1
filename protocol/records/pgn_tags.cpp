#include "protocol/records/pgn_tags.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "engine/system/status_macros.h"
#include "protocol/notation/any_position.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/normalise.h"

namespace baghchal {
namespace {

constexpr std::array<std::string_view, 4> kQuotes = {"\"", "“", "”", "„"};

bool Skip(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool SkipQuote(std::string_view& text) {
  return std::ranges::any_of(kQuotes, [&](std::string_view quote) { return Skip(text, quote); });
}

// Only a quote before the bracket ends a value, since many programs do not escape the others.
bool SkipEnd(std::string_view& text) {
  std::string_view rest = text;
  if (!SkipQuote(rest)) return false;
  SkipSpace(rest);
  if (!Skip(rest, "]")) return false;
  text = rest;
  return true;
}

absl::StatusOr<bool> IsSecondChoice(const PgnTag& tag, const std::string& value,
                                    const char* second) {
  if (value == "draw" || value == second) return value == second;
  return Refuse(tag.name, " must be draw or ", second, ", not ", Quoted(tag.value));
}

}  // namespace

bool StartsWithTag(std::string_view text) {
  SkipSpace(text);
  if (!Skip(text, "[")) return false;
  SkipSpace(text);
  return !text.empty() && absl::ascii_isalpha(text[0]);
}

absl::StatusOr<PgnTag> TakeTag(std::string_view& text) {
  const std::string_view whole = text;
  SkipSpace(text);
  Skip(text, "[");
  SkipSpace(text);
  PgnTag tag;
  for (; !text.empty() && (absl::ascii_isalnum(text[0]) || text[0] == '_'); text.remove_prefix(1))
    tag.name += text[0];
  SkipSpace(text);
  for (const bool is_open = SkipQuote(text); is_open && !text.empty(); text.remove_prefix(1)) {
    if (SkipEnd(text)) return tag;
    if (text.starts_with("\\\\") || text.starts_with("\\\"")) text.remove_prefix(1);
    tag.value += text[0];
  }
  text = {};
  return Refuse(Quoted(whole), " is not a tag: write [Name \"value\"]");
}

absl::Status ApplyTag(const PgnTag& tag, GameRecord& record) {
  const std::string name = absl::AsciiStrToLower(tag.name);
  const std::vector<std::string> words = SplitWords(Normalise(tag.value));
  const std::string value = absl::AsciiStrToLower(JoinWords(words));
  Rules rules = record.game.rules();
  if (name == "fen") {
    ASSIGN_OR_RETURN(const WrittenPosition start, ParseAnyPosition(words));
    record.game = Game(start.position);
  } else if (name == "blockedgoats") {
    ASSIGN_OR_RETURN(const bool loses, IsSecondChoice(tag, value, "loss"));
    rules.blocked_goats = loses ? BlockedGoats::kLoss : BlockedGoats::kDraw;
  } else if (name == "repetition") {
    ASSIGN_OR_RETURN(const bool is_forbidden, IsSecondChoice(tag, value, "forbidden"));
    rules.repetition = is_forbidden ? Repetition::kForbidden : Repetition::kDraw;
  } else if (name == "movelimit") {
    ASSIGN_OR_RETURN(rules.move_limit, ParseNumber(tag.name, value, 0, kMaxMoveLimit));
  } else if (name == "result") {
    if (IsResult(value) && value != "*") record.stated_result = value;
  } else if (name != "setup" && name != "variant" && name != "variantmen") {
    record.tags.emplace_back(tag.name, tag.value);
  }
  record.game.set_rules(rules);
  return absl::OkStatus();
}

}  // namespace baghchal
