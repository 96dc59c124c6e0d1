#include "tuning/players/replies.h"

#include <algorithm>

#include "absl/strings/numbers.h"
#include "messages/players.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {
namespace {

constexpr std::size_t kMaxOptions = 1000;

// The words between `first` and the next of `ends`.
std::string Between(Words words, std::string_view first,
                    std::initializer_list<std::string_view> ends) {
  auto start = std::ranges::find(words, first);
  if (start == words.end()) return "";
  ++start;
  return JoinWords({start, std::find_first_of(start, words.end(), ends.begin(), ends.end())});
}

// Where a default ends depends on the type: a choice may be called "max", and a string may hold any
// keyword.
std::string DefaultIn(Words words) {
  const std::string type = WordAfter(words, "type");
  if (type == "string") return Between(words, "default", {});
  if (type == "combo") return Between(words, "default", {"var"});
  return WordAfter(words, "default");
}

std::optional<Score> ScoreIn(Words words, bool is_ugi) {
  int number = 0;
  if (absl::SimpleAtoi(WordAfter(words, "cp"), &number))
    return std::clamp(number, LossIn(kMaxMatePlies + 1), WinIn(kMaxMatePlies + 1));
  if (!absl::SimpleAtoi(WordAfter(words, "mate"), &number)) return std::nullopt;
  number = std::clamp(number, -kMaxMatePlies / 2, kMaxMatePlies / 2);
  if (!is_ugi) number = 2 * number - (number > 0 ? 1 : 0);  // UGI counts plies, and BCI moves.
  return number > 0 ? WinIn(number) : LossIn(-number);
}

}  // namespace

absl::StatusOr<Move> LegalMoveIn(const Answer& answer, const Game& game) {
  if (NamesNoMove(answer.move)) return msg::no_move_named();
  return ParseLegalMove(game, answer.move);
}

void ReadHandshake(Words words, EngineInfo& info) {
  if (words.size() < 2) return;
  if (words[0] == "id" && words[1] == "name") info.name = Between(words, "name", {});
  if (words[0] == "option" && info.options.size() < kMaxOptions)
    info.options[Between(words, "name", {"type"})] = DefaultIn(words);
}

void ReadInfo(Words words, bool is_ugi, Answer& answer, int rank) {
  if (words.empty() || words[0] != "info") return;
  words = {words.begin(), std::ranges::find(words, "string")};  // The rest is free text.
  if (std::int64_t nodes = 0; absl::SimpleAtoi(WordAfter(words, "nodes"), &nodes) && nodes >= 0)
    answer.cost.nodes = nodes;
  const std::string named_rank = WordAfter(words, "multipv");
  if ((named_rank.empty() ? "1" : named_rank) != std::to_string(rank)) return;
  answer.used_tables |= !IsOneOf(WordAfter(words, "tbhits"), {"", "0"});
  if (int depth = 0; absl::SimpleAtoi(WordAfter(words, "depth"), &depth) && depth >= 0)
    answer.last_depth = depth;

  const auto is_bound = [](const std::string& word) {
    return IsOneOf(word, {"lowerbound", "upperbound"});
  };
  if (std::ranges::any_of(words, is_bound)) return;
  const std::optional<Score> score = ScoreIn(words, is_ugi);
  if (score || !answer.score) answer.cost.depth = answer.last_depth;
  if (score) answer.score = score;
  if (const auto pv = std::ranges::find(words, "pv"); pv != words.end())
    answer.pv.assign(pv + 1, words.end());
}

std::string ErrorIn(Words words) { return Between(words, "error:", {}); }

}  // namespace baghchal
