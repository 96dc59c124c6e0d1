// Compares play with blocks fetched on demand against play with whole tables, in games from the
// start against the level `hard`. Usage: baghchal-fetching TABLES GAMES
#include <algorithm>
#include <iostream>
#include <vector>

#include "protocol/api/game_json.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/fetching_site.h"

namespace baghchal {
namespace {

constexpr Milliseconds kMoveTime{20};
constexpr int kMoveLimit = kLongestWin + 1;  // The shortest under which the tables are exact.

struct Tally {
  int wins = 0;
  int losses = 0;
  int unproven_moves = 0;
  std::vector<int> blocks;
};

void PlayGame(FetchingSite& site, Side side, int seed, Tally& tally) {
  const std::unique_ptr<Engine> opponent = Engine::Create({.seed = seed}).value();
  Game game(Position(), {.move_limit = kMoveLimit});
  while (!game.IsOver()) {
    if (game.position().to_move() == side) {
      const JsonInput answer = site.ProvenMove(RequestFor(game));
      tally.unproven_moves += answer["perfect"].get<bool>() ? 0 : 1;
      game.Play(ParseMove(answer["move"].get<std::string>()).value());
    } else {
      const SearchRequest request = {.limits = {.depth = kMaxDepth}, .level = Level::kHard};
      game.Play(opponent->Search(game, request).value().BestMove());
    }
  }
  tally.wins += Winner(game.Status()) == side ? 1 : 0;
  tally.losses += Winner(game.Status()) == Opponent(side) ? 1 : 0;
  tally.blocks.push_back(site.blocks_fetched());
}

void Print(const char* name, Side side, Tally tally) {
  std::ranges::sort(tally.blocks);
  std::cout << name << (side == kGoats ? ", as goats: " : ", as tigers: ") << tally.wins
            << " won and " << tally.losses << " lost of " << tally.blocks.size() << "; "
            << tally.unproven_moves << " unproven moves; median "
            << tally.blocks[tally.blocks.size() / 2] << " blocks, at most " << tally.blocks.back()
            << '\n';
}

void Compare(const std::filesystem::path& tables, int games) {
  for (const Side side : {kGoats, kTigers}) {
    Tally whole;
    Tally on_demand;
    for (int seed = 1; seed <= games; ++seed) {
      FetchingSite with_files(tables, tables, kMoveTime);
      PlayGame(with_files, side, seed, whole);
      FetchingSite with_none(tables, tables / "no such folder", kMoveTime);
      PlayGame(with_none, side, seed, on_demand);
    }
    Print("Whole tables", side, whole);
    Print("On demand", side, on_demand);
  }
}

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) {
  const int games = argc == 3 ? std::atoi(argv[2]) : 0;
  if (games < 1) {
    std::cerr << "Usage: baghchal-fetching TABLES GAMES\n";
    return 2;
  }
  baghchal::Compare(argv[1], games);
}
