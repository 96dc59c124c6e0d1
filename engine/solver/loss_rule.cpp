// Finds what changes when blocked goats lose, from the tables in which they draw.
//
// The rule only helps the tigers, so all that changes is how soon they win, if at all. The blocked
// positions change first. After that a position can change only if one of its children has, so the
// changes spread backwards, and nearly all of the game is never visited.
#include "engine/solver/phases.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "engine/system/exceptions.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "engine/tables/block_cache.h"
#include "engine/tables/differences.h"
#include "engine/tables/lookahead.h"

namespace baghchal {
namespace {

// Stands for a position and its symmetric images: the least of their identities.
using Key = std::uint64_t;

Key KeyOf(const Position& position) {
  constexpr Key kPieces = (Key{1} << 2 * kPointCount) - 1;
  Key least = kPieces;
  for (const Symmetry symmetry : kSymmetries) {
    least = std::min(least,
                     symmetry(position.tigers()) | Key{symmetry(position.goats())} << kPointCount);
  }
  return least | (position.Identity() & ~kPieces);
}

// Adds the positions in which the goats are blocked, and whose empty points are `holes` and perhaps
// some from `first` on. The goats are blocked if only tigers are next to the holes.
void AddBlocked(Bitboard holes, int first, std::vector<Key>& blocked) {
  const Bitboard fence = Neighbours(holes) & ~holes;
  for (int number = 0; holes != 0 && Count(fence) <= kTigerCount && number < kClassCount;
       ++number) {
    const Bitboard tigers = TableIndex::Get().Class(number).tigers;
    if ((tigers & (fence | holes)) == fence)
      blocked.push_back(KeyOf({tigers, kAllPoints ^ tigers ^ holes, kGoats, 0}));
  }
  for (int point = first; point < kPointCount && Count(holes) < kCapturesToWin; ++point)
    AddBlocked(holes | Bit(static_cast<Point>(point)), point + 1, blocked);
}

// Adds the positions with `in_hand` goats in hand from which a move leads to `child`.
void AddParents(const Position& child, int in_hand, std::vector<Key>& parents) {
  const auto add = [&](Bitboard tigers_moved, Bitboard goats_moved) {
    parents.push_back(KeyOf({child.tigers() ^ tigers_moved, child.goats() ^ goats_moved,
                             Opponent(child.to_move()), in_hand}));
  };
  const auto ends = [](Move move) { return Bit(move.from) | Bit(move.to); };
  if (child.to_move() == kGoats) {
    ForEachSlide(child.tigers(), child.empty(), [&](Move back) { add(ends(back), 0); });
    for (const Point tiger : PointsOf(child.captured() > 0 ? child.tigers() : 0)) {
      for (const Point from : PointsOf(kJumpsFrom[tiger] & child.empty())) {
        const Point victim = Between(from, tiger);
        if (Contains(child.empty(), victim)) add(ends({from, tiger}), Bit(victim));
      }
    }
  } else if (in_hand == 0) {
    ForEachSlide(child.goats(), child.empty(), [&](Move back) { add(0, ends(back)); });
  } else {
    for (const Point goat : PointsOf(child.goats())) add(0, Bit(goat));
  }
}

// The plies until the tigers win, under each rule. Where distances are not kept, any win is 0.
struct Change {
  static constexpr int kNever = 1000;

  int if_draw;
  int if_loss;
};

class LossRuleSolver {
 public:
  LossRuleSolver(const SolveJob& job, std::vector<TableFile> files,
                 const std::function<void(double)>& on_work)
      : job_(job), files_(std::move(files)), on_work_(on_work) {}

  Differences Run() {
    SolveSlides();
    Differences differences = {.id = job_.DifferencesId()};
    for (int hand = 0; hand <= job_.last_hand; ++hand) {
      if (hand > 0) SolvePlacements(hand);
      differences.hands.push_back(Summarise(hand));
      on_work_(1.0 / (job_.last_hand + 1));
    }
    return differences;
  }

 private:
  bool HasDistances(int hand) const { return job_.IdFor(hand).detail == Detail::kDistances; }

  // This phase has cycles, so a position may change again. Its win only gets shorter, so this ends.
  void SolveSlides() {
    std::vector<Key> changed;
    AddBlocked(0, 0, changed);
    for (const Key key : changed) changes_[0][key] = {Change::kNever, 0};
    while (!changed.empty()) changed = UpdateParents(changed, 0);
  }

  // Takes the changes back by a placement, and then by a tiger's move. Without distances, a win
  // that has only become shorter changes nothing.
  void SolvePlacements(int hand) {
    std::vector<Key> placed;
    for (const auto& [key, change] : changes_[hand - 1]) {
      if (Position::FromIdentity(key).to_move() == kTigers &&
          (HasDistances(hand) || change.if_draw == Change::kNever)) {
        placed.push_back(key);
      }
    }
    UpdateParents(UpdateParents(placed, hand), hand);
  }

  // Solves again the parents in `hand` of positions that have changed. Returns those that change.
  std::vector<Key> UpdateParents(const std::vector<Key>& children, int hand) {
    std::vector<Key> parents;
    for (const Key child : children) AddParents(Position::FromIdentity(child), hand, parents);
    // Positions with the same tigers read the same blocks, so they are kept together.
    std::ranges::sort(parents, {}, [](Key key) { return std::rotr(key, kPointCount); });
    parents.erase(std::unique(parents.begin(), parents.end()), parents.end());

    constexpr std::size_t kPartSize = 64;
    std::vector<std::optional<Change>> found(parents.size());
    const auto solve_part = [&](int part, std::span<Key> keys, int) {
      on_work_(0);  // Lets the run stop.
      for (std::size_t i = 0; i < keys.size(); ++i)
        found[part * kPartSize + i] = ChangeOf(Position::FromIdentity(keys[i]));
    };
    ParallelForParts(std::span(parents), kPartSize, job_.threads, solve_part);

    std::vector<Key> changed;
    for (std::size_t i = 0; i < parents.size(); ++i) {
      if (!found[i]) continue;
      const auto [known, is_new] = changes_[hand].try_emplace(parents[i], *found[i]);
      if (is_new || found[i]->if_loss < known->second.if_loss) changed.push_back(parents[i]);
      known->second = *found[i];
    }
    return changed;
  }

  // At least one child must have changed.
  std::optional<Change> ChangeOf(const Position& position) {
    const auto one_ply_earlier = [&](int plies) {
      if (plies == Change::kNever) return plies;
      return HasDistances(position.in_hand()) ? plies + 1 : 0;
    };
    Change longest = {0, 0};
    int shortest = Change::kNever;
    MoveList to_unchanged;
    ForEachMove(position, [&](Move move) {
      const Position child = position.After(move);
      const auto known = changes_[child.in_hand()].find(KeyOf(child));
      if (known == changes_[child.in_hand()].end()) return to_unchanged.push_back(move);
      const auto [if_draw, if_loss] = known->second;
      longest = {std::max(longest.if_draw, if_draw), std::max(longest.if_loss, if_loss)};
      shortest = std::min(shortest, if_loss);
    });

    if (position.to_move() == kTigers) {
      const Change change = {PliesIfDraw(position), one_ply_earlier(shortest)};
      return change.if_loss < change.if_draw ? std::optional(change) : std::nullopt;
    }
    for (const Move move : to_unchanged) {
      const int plies = PliesIfDraw(position.After(move));
      if (plies >= longest.if_draw) return std::nullopt;  // The goats keep a best move.
      longest.if_loss = std::max(longest.if_loss, plies);
    }
    return Change{one_ply_earlier(longest.if_draw), one_ply_earlier(longest.if_loss)};
  }

  // Reads the tables. The tigers must be to move.
  int PliesIfDraw(const Position& position) {
    const TableFile& file = files_[position.in_hand() / kHandsPerFile];
    const auto stored = [&](const Position& later) {
      const absl::StatusOr<ExactValue> value = cache_.Value(
          file.id(), index_.Locate(later), std::bind_front(&TableFile::ReadBlock, &file));
      if (!value.ok()) throw Failure(value.status());
      return std::optional(*value);
    };
    const ExactValue value =
        Lookahead(BlockedGoats::kDraw, HasDistances(position.in_hand()), stored)
            .Value(position, 2 * (position.in_hand() % kHandsPerFile))
            .value();
    return value.outcome == Outcome::kWin ? value.plies.value_or(0) : Change::kNever;
  }

  Differences::Hand Summarise(int hand) const {
    const int below = hand % kHandsPerFile == 0 ? 0 : kHandsPerFile - hand % kHandsPerFile;
    const HandCensus& census = files_[(hand + below) / kHandsPerFile].census()[below];
    Differences::Hand summary;
    for (const auto& [key, change] : changes_[hand]) {
      const Position position = Position::FromIdentity(key);
      const Side side = position.to_move();
      std::set<std::uint64_t> images;
      std::set<std::uint32_t> numbers;  // Where the tigers are symmetric, a table has several.
      for (const Symmetry symmetry : kSymmetries) {
        images.insert(symmetry(position).Identity());
        numbers.insert(Differences::NumberOf(hand, index_.Locate(symmetry(position))));
      }
      const auto plies = HasDistances(hand) ? std::optional(change.if_loss) : std::nullopt;
      if (side == kTigers && below == 0) {
        for (const std::uint32_t number : numbers) summary.wins.push_back({number, plies});
      }

      Differences::Gain& gain = summary.gains[side][position.captured()];
      if (change.if_draw != Change::kNever) continue;
      gain.all += images.size();
      gain.distinct += hand == 0 ? 1 : 0;
      // The rule happens to shorten none of the census's longest wins, so those still stand.
      const LongestWin& old = census[side][position.captured()].longest[kTigers];
      if (plies > std::max(old.plies, gain.longest.plies)) gain.longest = {*plies, key};
    }
    std::ranges::sort(summary.wins, {}, &Differences::Win::number);
    return summary;
  }

  const TableIndex& index_ = TableIndex::Get();
  const SolveJob& job_;
  const std::vector<TableFile> files_;  // For blocked goats draw, in the order of their hands.
  const std::function<void(double)>& on_work_;
  BlockCache cache_;
  std::array<std::map<Key, Change>, kGoatCount + 1> changes_;  // By hand.
};

}  // namespace

absl::Status SolveDifferences(const SolveJob& job, const std::function<void(double)>& on_work) {
  std::vector<TableFile> files;
  for (const TableId id : job.Files()) {
    ASSIGN_OR_RETURN(TableFile file, TableFile::Open(job.folder, id));
    files.push_back(std::move(file));
  }
  return LossRuleSolver(job, std::move(files), on_work).Run().Write(job.folder);
}

}  // namespace baghchal
