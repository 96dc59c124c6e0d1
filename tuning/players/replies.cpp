#include "tuning/players/replies.h"

#include <algorithm>

#include "absl/strings/numbers.h"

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

}  // namespace

void ReadHandshake(Words words, EngineInfo& info) {
  if (words.size() < 2) return;
  if (words[0] == "id" && words[1] == "name") info.name = Between(words, "name", {});
  if (words[0] == "option" && info.options.size() < kMaxOptions)
    info.options[Between(words, "name", {"type"})] = DefaultIn(words);
}

void ReadInfo(Words words, bool is_ugi, Answer& answer) {
  if (words.size() < 2 || words[0] != "info" || words[1] == "string") return;
  if (const std::string rank = WordAfter(words, "multipv"); !rank.empty() && rank != "1") return;
  int number = 0;
  if (absl::SimpleAtoi(WordAfter(words, "depth"), &number)) answer.depth = number;
  answer.used_tables |= !IsOneOf(WordAfter(words, "tbhits"), {"", "0"});
  if (absl::SimpleAtoi(WordAfter(words, "cp"), &number)) {
    answer.score = std::clamp(number, LossIn(kMaxMatePlies + 1), WinIn(kMaxMatePlies + 1));
  } else if (absl::SimpleAtoi(WordAfter(words, "mate"), &number)) {
    number = std::clamp(number, -kMaxMatePlies / 2, kMaxMatePlies / 2);
    if (!is_ugi) number = 2 * number - (number > 0 ? 1 : 0);  // UGI counts plies, and BCI moves.
    answer.score = number > 0 ? WinIn(number) : LossIn(-number);
  }
}

std::string ErrorIn(Words words) { return Between(words, "error:", {}); }

}  // namespace baghchal
