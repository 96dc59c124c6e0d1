#include "tuning/check/rule_positions.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "engine/rules/movegen.h"
#include "engine/system/random.h"

namespace baghchal {
namespace {

// Counts of the illegal moves that common bugs would allow.
struct Temptations {
  int diagonals = 0;   // From a point that has none.
  int jumps = 0;       // By a tiger, over a tiger.
  int edge_steps = 0;  // Off one edge of the board and on at another.
  int edge_jumps = 0;

  // A topic's positions have only its own kind, so that a failure points to one bug.
  int Total() const { return diagonals + jumps + edge_steps + edge_jumps; }
};

bool IsOnBoard(int file, int rank) {
  return std::min(file, rank) >= 0 && std::max(file, rank) < kBoardWidth;
}

// Where a step off the board comes back, in a program that numbers the points from 0 to 24, and in
// one that wraps each coordinate around.
Bitboard WrappedByNumber(int file, int rank) {
  return Bitboard{1} << (rank * kBoardWidth + file + kPointCount) % kPointCount;
}
Bitboard WrappedByCoordinates(int file, int rank) {
  return Bit(PointAt((file + kBoardWidth) % kBoardWidth, (rank + kBoardWidth) % kBoardWidth));
}

void AddTemptations(const Position& position, Point from, int right, int up, Temptations& found) {
  const int file = FileOf(from);
  const int rank = RankOf(from);
  const bool has_line = right == 0 || up == 0 || from % 2 == 0;
  for (const auto wrapped : {WrappedByNumber, WrappedByCoordinates}) {
    const Bitboard next = wrapped(file + right, rank + up);
    const bool can_step = (next & position.empty()) != 0;
    const bool can_leap = position.to_move() == kTigers && !can_step &&
                          (wrapped(file + 2 * right, rank + 2 * up) & position.empty()) != 0;
    const bool can_jump = can_leap && (next & position.goats()) != 0;
    if (!IsOnBoard(file + right, rank + up) && can_step) {
      ++found.edge_steps;
    } else if (!can_step && !IsOnBoard(file + 2 * right, rank + 2 * up)) {
      found.edge_jumps += can_jump ? 1 : 0;
    } else if (wrapped == WrappedByNumber) {  // On the board the two agree.
      found.diagonals += !has_line && (can_step || can_jump) ? 1 : 0;
      found.jumps += has_line && can_leap && !can_jump ? 1 : 0;
    }
  }
}

Temptations TemptationsIn(const Position& position) {
  Temptations found;
  const bool goats_move = position.to_move() == kGoats;
  if (goats_move && !position.IsSlidingPhase()) return found;
  for (const Point from : PointsOf(goats_move ? position.goats() : position.tigers())) {
    for (const int right : {-1, 0, 1}) {
      for (const int up : {-1, 0, 1}) {
        if (right != 0 || up != 0) AddTemptations(position, from, right, up, found);
      }
    }
  }
  return found;
}

bool IsStraightSlide(Move move) { return IsQuiet(move) && !move.IsDiagonal(); }
bool IsSimple(Move move) { return move.IsPlacement() || IsStraightSlide(move); }
bool IsDiagonalSlide(Move move) { return IsQuiet(move) && move.IsDiagonal(); }
bool IsJumpToEdge(Move move) {
  return move.IsJump() && (FileOf(move.to) % 4 == 0 || RankOf(move.to) % 4 == 0);
}
bool IsJumpInwards(Move move) { return move.IsJump() && !IsJumpToEdge(move); }

// Whether an engine that knows only placements and straight slides can play here.
bool IsPlain(const Game& game) {
  return TemptationsIn(game.position()).Total() == 0 &&
         std::ranges::all_of(game.moves(), IsSimple) &&
         std::ranges::any_of(game.LegalMoves(), IsSimple);
}

// A tiger that has just moved can always move back. An engine may rely on that, and take trapped
// tigers for the end of the game whoever is to move.
bool CanArise(const Position& position) {
  const Position tigers_turn(position.tigers(), position.goats(), kTigers, position.in_hand());
  return position.to_move() == kTigers || !GenerateMoves(tigers_turn).empty();
}

// The goats have moves, but each lets the tigers capture. A search that starts from "lost" as its
// best score then finds no move.
bool MustLoseAGoat(const Game& game) {
  const Position& position = game.position();
  return position.to_move() == kGoats && IsPlain(game) &&
         std::ranges::all_of(game.LegalMoves(),
                             [&](Move move) { return CaptureLandings(position.After(move)) != 0; });
}

using Condition = std::function<bool(const Game&)>;

class PositionFinder {
 public:
  // Adds games of `plies` moves that meet the condition.
  PositionFinder& Add(int count, int plies, const Condition& condition) {
    while (count > 0) {
      Game game(CrowdedPosition());
      if (!CanArise(game.start())) continue;
      while (std::ssize(game.moves()) < plies && !game.IsOver())
        game.Play(random_.Pick(game.LegalMoves()));
      if (std::ssize(game.moves()) < plies || !condition(game)) continue;
      games_.push_back(std::move(game));
      --count;
    }
    return *this;
  }

  // For each move of a kind, adds a position in which it is the only one.
  PositionFinder& AddForced(bool (*is_of_kind)(Move)) {
    for (const Point from : PointsOf(kAllPoints)) {
      for (const Point to : PointsOf(kStepsFrom[from] | kJumpsFrom[from])) {
        if (is_of_kind({from, to})) games_.emplace_back(Forcing({from, to}));
      }
    }
    return *this;
  }

  // For each side, adds positions where an error of one kind would make over a third of the moves
  // illegal.
  PositionFinder& AddTempting(int Temptations::*kind, std::initializer_list<Side> sides) {
    for (const Side side : sides) {
      Add(24, 0, [&](const Game& game) {
        const MoveList moves = game.LegalMoves();
        Temptations found = TemptationsIn(game.position());
        return game.position().to_move() == side && std::ranges::any_of(moves, IsStraightSlide) &&
               2 * std::exchange(found.*kind, 0) > moves.size() && found.Total() == 0;
      });
    }
    return *this;
  }

  // Adds games of these lengths, in which the pieces only make the simplest moves.
  PositionFinder& AddFromStart(std::initializer_list<std::size_t> lengths) {
    for (const std::size_t length : lengths) {
      Game& game = games_.emplace_back();
      while (game.moves().size() < length) {
        const MoveList moves = game.LegalMoves();
        if (std::ranges::none_of(moves, IsSimple)) {
          game = Game();
        } else if (const Move move = random_.Pick(moves); IsSimple(move)) {
          game.Play(move);
        }
      }
    }
    return *this;
  }

  // From now on, the positions have four goats captured.
  PositionFinder& NearTheEnd() {
    captured_ = {4};
    return *this;
  }

  std::vector<Game> Take() { return std::exchange(games_, {}); }

 private:
  // Adds points of `room` at random until there are `count`.
  Bitboard Scatter(Bitboard points, int count, Bitboard room) {
    while (Count(points) < count) points |= room & Bitboard{1} << random_.Below(kPointCount);
    return points;
  }

  Side AnySide() { return random_.Chance(0.5) ? kGoats : kTigers; }

  // Few empty points mean few legal moves.
  Position CrowdedPosition() {
    const int in_hand = random_.Pick(std::array{0, 0, 0, 1, 2, 5});
    const int captured = random_.Pick(captured_);
    const Bitboard tigers = Scatter(0, kTigerCount, kAllPoints);
    const Bitboard empty = Scatter(0, 1 + in_hand + captured, ~tigers);
    return {tigers, kAllPoints ^ tigers ^ empty, AnySide(), in_hand};
  }

  // Only the point that the move goes to is empty.
  Position Forcing(Move move) {
    const Bitboard occupied = kAllPoints ^ Bit(move.to);
    while (true) {
      const Side side = AnySide();
      const Bitboard tigers = Scatter(side == kTigers ? Bit(move.from) : 0, kTigerCount, occupied);
      const Position position(tigers, occupied ^ tigers, side, 0);
      const MoveList moves = GenerateMoves(position);
      if (moves.size() == 1 && moves[0] == move && TemptationsIn(position).Total() == 0)
        return position;
    }
  }

  Random random_{1};
  std::vector<int> captured_ = {0, 0, 0, 1, 2};  // To choose from.
  std::vector<Game> games_;
};

// The tigers can only go back to the point of the goat that they have just captured.
bool NeedsVictimsPoint(const Game& game) {
  const MoveList moves = game.LegalMoves();
  return game.moves()[0].IsJump() && moves.size() == 1 && moves[0].to == game.moves()[0].Victim();
}

Condition GoatsStartWith(int in_hand) {
  return [=](const Game& game) {
    return game.start().to_move() == kGoats && game.start().in_hand() == in_hand && IsPlain(game);
  };
}

Condition EndsAs(GameStatus status) {
  return [=](const Game& game) { return game.Status() == status; };
}

}  // namespace

std::vector<RuleTopic> RuleTopics() {
  const auto is_placing = [](const Game& game) {
    return game.position().in_hand() > 1 && IsPlain(game);
  };
  const auto slides_after_captures = [](const Game& game) {
    return game.position().captured() > 0 && GoatsStartWith(0)(game);
  };
  const auto is_turn_of = [&](Side side) {
    return [&, side](const Game& game) {
      return game.position().to_move() == side && is_placing(game);
    };
  };
  PositionFinder find;
  return {{"position startpos",
           "Set the board up afresh at each 'position' command, and then play every move that "
           "follows 'moves'.\n"
           "'c3' places a goat, and 'a1b1' moves a piece.",
           find.AddFromStart({36, 34, 0, 36, 2, 32, 36}).Take(), /*is_essential=*/true},
          {"position fen",
           "A FEN gives rank 5 first, each from file a to file e.\n"
           "A digit stands for so many empty points.\n"
           "Then come the side to move, the goats in hand and the goats captured.",
           find.Add(12, 0, is_turn_of(kGoats)).Take(), /*is_essential=*/true},
          {"the tigers' turn",
           "The FEN's second field is 'g' or 't', and each move after it passes the turn.\n"
           "Write a tiger's move as its two points with nothing between them: 'a1b1'.",
           find.Add(4, 0, is_turn_of(kTigers)).Add(4, 1, is_placing).Add(8, 3, is_placing).Take()},
          {"slides",
           "A piece slides one step along a line, to an empty point.\n"
           "No line leaves the board, so check the file and the rank each against both edges.",
           find.AddForced(IsStraightSlide)
               .AddTempting(&Temptations::edge_steps, {kGoats, kTigers})
               .Take()},
          {"diagonals",
           "Diagonals pass only through a1, c1, e1, b2, d2, a3, c3, e3, b4, d4, a5, c5 and e5, "
           "where the file's number and the rank add up to an even number.\n"
           "That holds for jumps too.",
           find.AddForced(IsDiagonalSlide)
               .AddTempting(&Temptations::diagonals, {kGoats, kTigers})
               .Take()},
          {"jumps",
           "Only a tiger jumps, over one goat and along one line, to the empty point behind it.\n"
           "Write only the two ends of the jump: 'a1c3'.",
           find.AddForced(IsJumpInwards).AddTempting(&Temptations::jumps, {kTigers}).Take()},
          {"jumps at the edge",
           "A jump may end on the edge, but not beyond it.\n"
           "Check the file and the rank of the landing point each against both edges, since an "
           "index may wrap around to the other side.",
           find.AddForced(IsJumpToEdge).AddTempting(&Temptations::edge_jumps, {kTigers}).Take()},
          {"captures", "A goat that is jumped leaves the board, and its point is empty again.",
           find.Add(4, 2, NeedsVictimsPoint).Take()},
          {"the last placement",
           "The goats place while they have one in hand, and slide only after that.\n"
           "Count the goats in hand, not those on the board: a captured goat does not come back.",
           find.Add(4, 0, GoatsStartWith(1))
               .Add(4, 0, slides_after_captures)
               .Add(4, 2, GoatsStartWith(2))
               .Add(4, 2, GoatsStartWith(1))
               .Take()},
          {"the endings",
           "The game is over when five goats are captured, or when the side to move has no move.\n"
           "Then answer 'bestmove none', and only then.",
           find.Add(2, 0, EndsAs(GameStatus::kTigersTrapped))
               .Add(2, 1, EndsAs(GameStatus::kTigersTrapped))
               .Add(2, 0, EndsAs(GameStatus::kGoatsBlockedDraw))
               .NearTheEnd()
               .Add(4, 0, IsPlain)
               .Add(2, 0, MustLoseAGoat)
               .Add(4, 1, EndsAs(GameStatus::kFiveCaptured))
               .Take()}};
}

}  // namespace baghchal
