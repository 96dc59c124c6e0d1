#include "engine/study/puzzles.h"

#include <algorithm>

#include "engine/rules/move_count.h"
#include "engine/study/assessment.h"
#include "engine/study/explanation.h"
#include "engine/system/status_macros.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

using Kind = PuzzleRequest::Kind;

constexpr std::size_t kMaxPlies = 70;
constexpr int kMinChoices = 4;
constexpr std::array kMaxDepthByGrade = {3, 6, 10};  // Beyond them lies kExpert.
constexpr int kDeepestGrade = 14;
constexpr std::uint64_t kScreeningNodes = 2'000;
constexpr int kHashMebibytes = 2;

// Every position with `side` to move that is one move from `positions`. A game seldom has a short
// win for the tigers, but it is often one mistake away from one.
std::vector<Position> OneMoveLater(const std::vector<Position>& positions, Side side, Rules rules) {
  std::vector<Position> later;
  for (const Position& position : positions) {
    if (position.to_move() == side) continue;
    for (const Move move : Game(position, rules).LegalMoves())
      later.push_back(position.After(move));
  }
  return later;
}

}  // namespace

Grade Puzzle::grade() const {
  return Grade(std::ranges::lower_bound(kMaxDepthByGrade, depth) - kMaxDepthByGrade.begin());
}

absl::StatusOr<PuzzleMaker> PuzzleMaker::Create(std::shared_ptr<const Tablebase> tablebase,
                                                const PuzzleRequest& request) {
  PuzzleMaker maker(request);
  maker.has_tablebase_ = tablebase && tablebase->Require(request.rules.blocked_goats);
  maker.tablebase_ = std::move(tablebase);
  ASSIGN_OR_RETURN(maker.engine_, Engine::Create({.hash_mebibytes = kHashMebibytes}));
  if (request.kind == Kind::kHold && !maker.has_tablebase_) return msg::hold_needs_tables();
  return maker;
}

// Each game gives at most one puzzle, so that no two are alike.
absl::StatusOr<Puzzle> PuzzleMaker::Next(int most_games) {
  const bool may_hold = request_.kind == Kind::kAny && has_tablebase_ && !request_.win_in;
  const bool hold_first = may_hold && random_.Chance(0.5);
  for (int games = 0; games < most_games; ++games) {
    const bool holds = request_.kind == Kind::kHold || (may_hold && hold_first == (games % 16 < 8));
    ASSIGN_OR_RETURN(const std::vector<Position> positions, PlayGame());
    for (const Position& position : positions) {
      if (CountMoves(position) < kMinChoices || seen_.contains(LeastIdentity(position))) continue;
      const Game game(position, request_.rules);
      RETURN_IF_ERROR(
          engine_->Configure({.hash_mebibytes = kHashMebibytes, .tablebase = tablebase_}));
      ASSIGN_OR_RETURN(std::optional<Puzzle> puzzle, holds ? AsHold(game) : AsWin(game));
      if (!puzzle) continue;
      // A shallow search, up to the wanted grade's depth, rules out most other grades cheaply.
      if (request_.grade && request_.grade != Grade::kExpert) {
        const int max_depth = kMaxDepthByGrade[static_cast<int>(*request_.grade)];
        ASSIGN_OR_RETURN(puzzle->depth, DepthToFind(game, puzzle->line.front(), max_depth));
        if (puzzle->grade() != request_.grade) continue;
      }
      ASSIGN_OR_RETURN(puzzle->depth, DepthToFind(game, puzzle->line.front(), kDeepestGrade));
      if (request_.grade && puzzle->grade() != request_.grade) continue;
      if (holds) RETURN_IF_ERROR(Refute(*puzzle));
      seen_.insert(LeastIdentity(position));
      return *puzzle;
    }
  }
  return msg::no_puzzle_found(most_games);
}

// Returns the game's positions, shuffled. Each side has its own level, so that either may win.
absl::StatusOr<std::vector<Position>> PuzzleMaker::PlayGame() {
  constexpr std::array kLevels = {Level::kEasy, Level::kMedium, Level::kHard};
  const std::array levels = {kLevels[1 + random_.Below(2)], kLevels[random_.Below(3)]};
  const int seed = 1 + static_cast<int>(random_.Below(INT32_MAX));
  RETURN_IF_ERROR(engine_->Configure({.hash_mebibytes = kHashMebibytes, .seed = seed}));
  Game game(Position(), request_.rules);
  std::vector<Position> positions;
  while (!game.IsOver() && positions.size() < kMaxPlies) {
    positions.push_back(game.position());
    const SearchRequest request = {.limits = {.nodes = kScreeningNodes},
                                   .level = levels[game.position().to_move()]};
    ASSIGN_OR_RETURN(const Report report,
                     engine_->SearchOrCancel(game, request, {.should_stop = request_.should_stop}));
    game.Play(report.BestMove());
  }
  if (request_.side) positions = OneMoveLater(positions, *request_.side, request_.rules);
  random_.Shuffle(positions);
  return positions;
}

// Two lines are enough to tell whether the best move is the only solution.
absl::StatusOr<Report> PuzzleMaker::BestTwo(const Game& game, const Limits& limits) {
  engine_->NewGame();
  return engine_->SearchOrCancel(game, {.limits = limits, .lines = 2, .traps = false},
                                 {.should_stop = request_.should_stop});
}

// A mate search prunes nothing, so it proves both the win and that no other move is as quick.
PuzzleMaker::Candidate PuzzleMaker::AsWin(const Game& game) {
  const auto is_wanted = [&](const Line& line) {
    const int moves = IsMate(line.score) ? MovesToMate(line.score) : 0;
    return moves >= request_.win_in.value_or(2) && moves <= request_.win_in.value_or(4);
  };
  // The tables rule out most positions much faster than a search.
  ASSIGN_OR_RETURN(const std::optional<Line> value, engine_->LookUp(game));
  if (value && (IsMate(value->score) ? !is_wanted(*value) : value->proven != Outcome::kWin))
    return std::nullopt;
  ASSIGN_OR_RETURN(const std::optional<Report> values, engine_->LookUpMoves(game, 2));
  if (values && values->lines[1].proven == Outcome::kWin) return std::nullopt;
  const int most_plies = 2 * request_.win_in.value_or(4) - 1;
  ASSIGN_OR_RETURN(const Report screening,
                   BestTwo(game, {.depth = most_plies + 1, .nodes = 10 * kScreeningNodes}));
  // A second way to win, however slow, would make a poor puzzle.
  const Side side = game.position().to_move();
  if (!is_wanted(screening.best()) || screening.lines.size() < 2 ||
      Assessment::Of(screening.lines[1], side).winner == side)
    return std::nullopt;
  ASSIGN_OR_RETURN(const Report proof,
                   BestTwo(game, {.mate = MovesToMate(screening.best().score)}));
  if (!is_wanted(proof.best()) || proof.lines[1].score >= proof.best().score) return std::nullopt;
  return Puzzle{game.position(), MovesToMate(proof.best().score), proof.best().moves,
                FindMerits(*engine_, game, proof.best(), screening.lines[1], request_.should_stop)};
}

PuzzleMaker::Candidate PuzzleMaker::AsHold(const Game& game) {
  ASSIGN_OR_RETURN(const std::optional<Line> value, engine_->LookUp(game));
  if (!value || value->proven != Outcome::kDraw) return std::nullopt;
  ASSIGN_OR_RETURN(const Report report, BestTwo(game, {.depth = 1}));
  if (report.best().proven != Outcome::kDraw || report.lines[1].proven != Outcome::kLoss)
    return std::nullopt;
  return Puzzle{game.position(),
                std::nullopt,
                {report.BestMove()},
                FindMerits(*engine_, game, report.best(), report.lines[1], request_.should_stop)};
}

absl::Status PuzzleMaker::Refute(Puzzle& hold) {
  RETURN_IF_ERROR(engine_->Configure({.hash_mebibytes = kHashMebibytes, .tablebase = tablebase_}));
  const Game game(hold.position, request_.rules);
  for (const Move move : game.LegalMoves()) {
    if (move == hold.line.front()) continue;
    Game after = game;
    after.Play(move);
    ASSIGN_OR_RETURN(Review review,
                     ReviewGame(*engine_, after, {.nodes = kStudyNodes}, request_.should_stop));
    ReviewedMove& wrong = review.moves.front();
    RETURN_IF_ERROR(PlayOutPunishment(*engine_, game, move, wrong, request_.should_stop));
    if (wrong.mistake) hold.refutations.push_back({move, std::move(wrong)});
  }
  return absl::OkStatus();
}

// Uses the hand-written evaluation, since the network finds most solutions at once.
absl::StatusOr<int> PuzzleMaker::DepthToFind(const Game& game, Move solution, int max_depth) {
  int depth = 1;
  const auto on_report = [&](const Report& report) {
    if (report.BestMove() != solution || report.lines[1].score == report.best().score)
      depth = report.best().depth + 1;
  };
  RETURN_IF_ERROR(engine_->Configure({.hash_mebibytes = kHashMebibytes}));
  engine_->NewGame();
  const SearchRequest request = {
      .limits = {.depth = max_depth}, .lines = 2, .evaluator = Evaluator::kHandWritten};
  RETURN_IF_ERROR(
      engine_->SearchOrCancel(game, request, {on_report, request_.should_stop}).status());
  return depth;
}

}  // namespace baghchal
