// baghchal-textbook: the baseline of the benchmarks. It is the engine that a textbook gives:
// bitboards, principal variation search, a transposition table, the history heuristic and a
// hand-set evaluation. It shares no code with baghchal. Published figures are measured against it,
// so its moves and node counts must not change.
//
// It speaks part of BCI: `position fen|startpos [moves]` and `go movetime|depth|perft N`. It cannot
// play to a game clock or be stopped, and it checks no input.
#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstdint>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

namespace {

// Bit 0 is a5, bit 4 is e5 and bit 24 is e1.
using Bitboard = std::uint32_t;

constexpr int kWidth = 5;
constexpr int kPoints = kWidth * kWidth;
constexpr Bitboard kAllPoints = (1U << kPoints) - 1;
constexpr Bitboard kCorners = 0x1100011;
constexpr int kCapturesToWin = 5;

// What a step adds to a point's number: first the four straight directions, then the diagonals.
constexpr int kDirections = 8;
constexpr std::array<int, kDirections> kStep = {1, -1, 5, -5, 6, -6, 4, -4};

// The points from which a line leads in each direction. Only even points have diagonals.
constexpr std::array<Bitboard, kDirections> kCanStep = [] {
  std::array<Bitboard, kDirections> can_step{};
  for (int from = 0; from < kPoints; ++from) {
    for (int direction = 0; direction < kDirections; ++direction) {
      const int to = from + kStep[direction];
      const int sideways = to % kWidth - from % kWidth;
      const bool is_on_board = to >= 0 && to < kPoints && sideways >= -1 && sideways <= 1;
      if (is_on_board && (direction < 4 || from % 2 == 0)) can_step[direction] |= 1U << from;
    }
  }
  return can_step;
}();

constexpr Bitboard Shift(Bitboard points, int direction) {
  const Bitboard movers = points & kCanStep[direction];
  return kStep[direction] > 0 ? movers << kStep[direction] : movers >> -kStep[direction];
}

constexpr int kInHand = kPoints;
constexpr int kNoVictim = -1;

struct Move {
  std::int8_t from;  // kInHand for a placement.
  std::int8_t to;
  std::int8_t victim;

  bool IsCapture() const { return victim != kNoVictim; }
};

constexpr int kMaxMoves = 64;

struct MoveList {
  std::array<Move, kMaxMoves> moves;
  int size = 0;

  void Add(int from, int to, int victim = kNoVictim) {
    moves[size++] = {static_cast<std::int8_t>(from), static_cast<std::int8_t>(to),
                     static_cast<std::int8_t>(victim)};
  }
  const Move* begin() const { return moves.data(); }
  const Move* end() const { return moves.data() + size; }
};

struct Position {
  Bitboard tigers = kCorners;
  Bitboard goats = 0;
  int in_hand = 20;
  int captured = 0;
  bool tigers_move = false;

  Bitboard Empty() const { return kAllPoints & ~tigers & ~goats; }

  // Different for every position.
  std::uint64_t Key() const {
    return tigers | std::uint64_t{goats} << 25 | static_cast<std::uint64_t>(in_hand) << 50 |
           std::uint64_t{tigers_move} << 55;
  }

  Position After(Move move) const {
    const Bitboard ends = (1U << move.from | 1U << move.to) & kAllPoints;
    if (!tigers_move)
      return {tigers, goats ^ ends, in_hand - (move.from == kInHand ? 1 : 0), captured, true};
    if (!move.IsCapture()) return {tigers ^ ends, goats, in_hand, captured, false};
    return {tigers ^ ends, goats ^ 1U << move.victim, in_hand, captured + 1, false};
  }
};

template <typename Visitor>
void ForEachPoint(Bitboard points, Visitor visit) {
  for (; points != 0; points &= points - 1) visit(std::countr_zero(points));
}

MoveList GenerateMoves(const Position& position) {
  MoveList list;
  if (position.captured >= kCapturesToWin) return list;
  const Bitboard empty = position.Empty();
  if (!position.tigers_move && position.in_hand > 0) {
    ForEachPoint(empty, [&](int to) { list.Add(kInHand, to); });
    return list;
  }
#pragma GCC unroll 8
  for (int direction = 0; direction < kDirections; ++direction) {
    const int step = kStep[direction];
    const Bitboard next = Shift(position.tigers_move ? position.tigers : position.goats, direction);
    ForEachPoint(next & empty, [&](int to) { list.Add(to - step, to); });
    if (!position.tigers_move) continue;
    const Bitboard landings = Shift(next & position.goats, direction) & empty;
    ForEachPoint(landings, [&](int to) { list.Add(to - 2 * step, to, to - step); });
  }
  return list;
}

std::uint64_t Perft(const Position& position, int depth) {
  const MoveList moves = GenerateMoves(position);
  if (depth == 1) return moves.size;
  std::uint64_t leaves = 0;
  for (const Move move : moves) leaves += Perft(position.After(move), depth - 1);
  return leaves;
}

// For the side to move, in hundredths of a goat.
int Evaluate(const Position& position) {
  const Bitboard empty = position.Empty();
  int steps = 0;
  int jumps = 0;
  Bitboard reachable = 0;
  Bitboard beside_empty = 0;
#pragma GCC unroll 8
  for (int direction = 0; direction < kDirections; ++direction) {
    const Bitboard next = Shift(position.tigers, direction);
    const Bitboard landings = Shift(next & position.goats, direction) & empty;
    steps += std::popcount(next & empty);
    jumps += std::popcount(landings);
    reachable |= landings | (next & empty);
    beside_empty |= Shift(empty, direction);
  }
  for (int direction = 0; direction < kDirections; ++direction)
    reachable |= Shift(reachable, direction) & empty;

  int for_tigers = 100 * position.captured + 3 * steps;
  if (jumps > 0) for_tigers += position.tigers_move ? 80 : 20 * jumps;
  for_tigers -= 10 * std::popcount(position.tigers & ~beside_empty);
  // Points that the goats have walled off count only once there are enough goats to hold them.
  if (position.in_hand < 12) for_tigers -= 8 * std::popcount(empty & ~reachable);
  return position.tigers_move ? for_tigers : -for_tigers;
}

constexpr int kWin = 30'000;
constexpr int kLeastWin = 20'000;

// The table stores a win's distance from its own position, but the search counts from the root.
int ShiftWin(int score, int plies) {
  if (score > kLeastWin) return score + plies;
  return score < -kLeastWin ? score - plies : score;
}

enum class Bound : std::uint8_t { kExact, kLower, kUpper };

struct TableEntry {
  std::uint64_t key;
  std::int16_t score;
  std::int8_t depth;
  Bound bound;
  Move move;

  bool IsCutoff(int ply, int alpha, int beta) const {
    if (bound == Bound::kExact) return true;
    return bound == Bound::kLower ? ShiftWin(score, -ply) >= beta : ShiftWin(score, -ply) <= alpha;
  }
};

std::string FormatPoint(int point) {
  if (point == kInHand) return "";
  return {static_cast<char>('a' + point % kWidth), static_cast<char>('5' - point / kWidth)};
}

std::string FormatMove(Move move) { return FormatPoint(move.from) + FormatPoint(move.to); }

class Engine {
 public:
  const Position& position() const { return root_; }

  void NewGame() { std::ranges::fill(table_, TableEntry{}); }

  void SetPosition(const Position& position) {
    root_ = position;
    path_.clear();
  }

  void Play(Move move) {
    path_.push_back(root_.Key());
    root_ = root_.After(move);
  }

  // Iterative deepening. It prints each whole depth, and then the best move.
  void Think(int last_depth, std::chrono::milliseconds time) {
    deadline_ = std::chrono::steady_clock::now() + time;
    nodes_ = 0;
    stopped_ = false;
    history_ = {};
    for (int depth = 1; depth <= last_depth; ++depth) {
      const int score = Search(root_, depth, 0, -kWin, kWin);
      if (stopped_) break;
      std::cout << "info depth " << depth << " score cp " << score << " nodes " << nodes_ << " pv "
                << FormatMove(best_move_) << '\n';
    }
    std::cout << "bestmove " << FormatMove(best_move_) << '\n';
  }

 private:
  static constexpr int kTableBits = 20;
  static constexpr int kNodesPerClockCheck = 2048;

  int Search(const Position& position, int depth, int ply, int alpha, int beta) {
    if (position.captured >= kCapturesToWin) return -kWin + ply;
    if (++nodes_ % kNodesPerClockCheck == 0 && std::chrono::steady_clock::now() > deadline_)
      stopped_ = true;
    const std::uint64_t key = position.Key();
    const bool can_repeat = ply > 0 && position.in_hand == 0;
    if (can_repeat && std::find(path_.begin(), path_.end(), key) != path_.end()) return 0;
    if (depth <= 0) return Evaluate(position);

    TableEntry& entry = table_[key * 0x9e3779b97f4a7c15 >> (64 - kTableBits)];
    if (entry.key == key && ply > 0 && entry.depth >= depth && entry.IsCutoff(ply, alpha, beta))
      return ShiftWin(entry.score, -ply);
    return SearchMoves(position, entry, depth, ply, alpha, beta);
  }

  // Searches the moves, the likeliest first, and stores the result in `entry`.
  int SearchMoves(const Position& position, TableEntry& entry, int depth, int ply, int alpha,
                  int beta) {
    MoveList list = GenerateMoves(position);
    if (list.size == 0) return position.tigers_move ? -kWin + ply : 0;
    const std::uint64_t key = position.Key();
    const Move hash_move = entry.key == key ? entry.move : Move{};
    std::array<int, kMaxMoves> priorities;
    for (int i = 0; i < list.size; ++i)
      priorities[i] = Priority(position, list.moves[i], hash_move);

    const int first_alpha = alpha;
    int best = -kWin;
    Move best_move{};
    path_.push_back(key);
    for (int i = 0; i < list.size && alpha < beta && !stopped_; ++i) {
      int* const likeliest = std::max_element(&priorities[i], priorities.data() + list.size);
      std::swap(list.moves[i], list.moves[likeliest - priorities.data()]);
      std::swap(priorities[i], *likeliest);
      const int score = SearchChild(position.After(list.moves[i]), i, depth, ply, alpha, beta);
      if (stopped_ || score <= best) continue;
      best = score;
      best_move = list.moves[i];
      alpha = std::max(alpha, score);
      if (ply == 0) best_move_ = best_move;
    }
    path_.pop_back();
    if (stopped_) return 0;

    Bound bound = best > first_alpha ? Bound::kExact : Bound::kUpper;
    if (best >= beta) {
      bound = Bound::kLower;
      HistoryOf(position, best_move) += depth * depth;
    }
    entry = {key, static_cast<std::int16_t>(ShiftWin(best, ply)), static_cast<std::int8_t>(depth),
             bound, best_move};
    return best;
  }

  // Later moves are expected to be worse, which a null window shows most cheaply.
  int SearchChild(const Position& child, int move_index, int depth, int ply, int alpha, int beta) {
    if (move_index > 0) {
      const int score = -Search(child, depth - 1, ply + 1, -alpha - 1, -alpha);
      if (score <= alpha || score >= beta) return score;
    }
    return -Search(child, depth - 1, ply + 1, -beta, -alpha);
  }

  // The hash move, then captures, then the rest by how often they have caused a cutoff.
  int Priority(const Position& position, Move move, Move hash_move) {
    if (move.from == hash_move.from && move.to == hash_move.to) return 1 << 30;
    return move.IsCapture() ? 1 << 29 : HistoryOf(position, move);
  }

  int& HistoryOf(const Position& position, Move move) {
    return history_[position.tigers_move ? 1 : 0][move.from][move.to];
  }

  Position root_;
  std::vector<std::uint64_t> path_;  // The keys of the game's positions, and then the search's.
  std::vector<TableEntry> table_ = std::vector<TableEntry>(1 << kTableBits);
  std::array<std::array<std::array<int, kPoints>, kPoints + 1>, 2> history_{};
  std::uint64_t nodes_ = 0;
  std::chrono::steady_clock::time_point deadline_;
  bool stopped_ = false;
  Move best_move_{};
};

Position ReadFen(std::istream& words) {
  Position position = {.tigers = 0};
  std::string board;
  std::string side;
  words >> board >> side >> position.in_hand >> position.captured;
  position.tigers_move = side == "t";
  int point = 0;
  for (const char letter : board) {
    if (letter == 'T' || letter == 'G') {
      (letter == 'T' ? position.tigers : position.goats) |= 1U << point++;
    } else if (letter != '/') {
      point += letter - '0';
    }
  }
  return position;
}

void SetPosition(Engine& engine, std::istream& words) {
  std::string word;
  words >> word;
  engine.SetPosition(word == "fen" ? ReadFen(words) : Position());
  while (words >> word) {
    const MoveList legal = GenerateMoves(engine.position());
    const Move* const move = std::ranges::find(legal, word, FormatMove);
    if (move != legal.end()) engine.Play(*move);
  }
}

void Go(Engine& engine, std::istream& words) {
  constexpr int kMaxDepth = 100;
  constexpr int kMaxMilliseconds = 1'000'000;
  std::string limit;
  int amount = 0;
  words >> limit >> amount;
  if (limit == "perft") {
    std::cout << "nodes " << Perft(engine.position(), amount) << '\n';
  } else {
    engine.Think(limit == "depth" ? amount : kMaxDepth,
                 std::chrono::milliseconds(limit == "movetime" ? amount : kMaxMilliseconds));
  }
}

}  // namespace

int main() {
  Engine engine;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    std::string command;
    words >> command;
    if (command == "quit") break;
    if (command == "bci") std::cout << "id name textbook\nbciok\n";
    if (command == "isready") std::cout << "readyok\n";
    if (command == "bcinewgame") engine.NewGame();
    if (command == "position") SetPosition(engine, words);
    if (command == "go") Go(engine, words);
    std::cout.flush();
  }
}
