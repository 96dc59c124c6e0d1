// Tests every line and reason of `baghchal review --json`, on standard input, against the tables in
// a folder. It fails if any is false, or if fewer than half of the mistakes have a true reason.
#include <iostream>

#include "absl/strings/str_format.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/reason_check.h"

namespace baghchal {
namespace {

// A longer line than this is hard to follow on a board.
constexpr std::size_t kPliesOfShortLine = 8;

int CheckReviews(const Tablebase& tables) {
  int mistakes = 0;
  int explained = 0;
  int explained_shortly = 0;
  int wrong = 0;
  for (std::string text; std::getline(std::cin, text);) {
    const nlohmann::json review = nlohmann::json::parse(text);
    Game game(ParseFen(review.at("fen").get<std::string>()).value());
    for (const nlohmann::json& reviewed : review.at("moves")) {
      const std::string move = reviewed.at("move");
      const std::vector<std::string> failures = FalseClaims(tables, game, reviewed);
      for (const std::string& failure : failures)
        std::cout << FormatFen(game.position()) << " moves " << move << ": " << failure << '\n';
      wrong += failures.empty() ? 0 : 1;
      mistakes += reviewed.at("mistake").is_null() ? 0 : 1;
      if (const nlohmann::json& reasons = reviewed.at("reasons");
          failures.empty() && !reasons.empty()) {
        ++explained;
        explained_shortly += reasons[0].at("line").size() <= kPliesOfShortLine ? 1 : 0;
      }
      game.Play(ParseLegalMove(game, move).value());
    }
  }
  const auto percent = [&](int count) { return 100.0 * count / std::max(mistakes, 1); };
  std::cout << absl::StrFormat(
      "Of %d mistakes, %.1f%% have a true reason, %.1f%% have one of at most %d plies, and %d have "
      "a false reason or a missing or unsound line.\n",
      mistakes, percent(explained), percent(explained_shortly), kPliesOfShortLine, wrong);
  return wrong == 0 && percent(explained) >= 50 ? 0 : 1;
}

}  // namespace
}  // namespace baghchal

int main(int count, char** arguments) try {
  if (count != 2) {
    std::cerr << "Usage: baghchal review GAMES --json | baghchal-check-reasons TABLES\n";
    return 2;
  }
  return baghchal::CheckReviews(baghchal::Tablebase(arguments[1]));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
