#include "engine/search/transposition_table.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <limits>

#include "engine/rules/movegen.h"
#include "engine/system/status_macros.h"

namespace baghchal {

constexpr int kGenerationBits = 22;

struct PackedEntry {
  Move move;
  std::int16_t score;
  std::uint32_t depth : 7;
  std::uint32_t bound : 2;
  std::uint32_t full_width : 1;
  std::uint32_t generation : kGenerationBits;
};
static_assert(kMaxDepth < 1 << 7);
static_assert(sizeof(PackedEntry) == sizeof(std::uint64_t));

namespace {

// Shortens the distance of a mate score by `plies`, to convert between the root and a node.
Score ShiftMate(Score score, int plies) {
  if (!IsMate(score)) return score;
  return score > 0 ? score + plies : score - plies;
}

}  // namespace

// The tag is stored mixed with the data, so a slot torn by two writers matches no position (Hyatt
// and Mann, "A lockless transposition table implementation for parallel search", 2002).
struct TranspositionTable::Slot {
  struct Contents {
    std::uint64_t tag;
    PackedEntry data;
  };

  static std::uint64_t Scramble(std::uint64_t bits) { return bits * 0x9e3779b97f4a7c15; }

  Contents Read() const {
    const std::uint64_t bits = data.load(std::memory_order_relaxed);
    return {check.load(std::memory_order_relaxed) ^ Scramble(bits),
            std::bit_cast<PackedEntry>(bits)};
  }

  void Write(const Contents& contents) {
    const auto bits = std::bit_cast<std::uint64_t>(contents.data);
    check.store(contents.tag ^ Scramble(bits), std::memory_order_relaxed);
    data.store(bits, std::memory_order_relaxed);
  }

  std::atomic<std::uint64_t> check;
  std::atomic<std::uint64_t> data;
};

absl::Status TranspositionTable::Resize(std::size_t mebibytes) {
  ASSIGN_OR_RETURN(memory_, LargeBuffer::Allocate(mebibytes * kMebibyte));
  // Touch every page now, so that no page faults happen on the game clock.
  std::ranges::fill(memory_.As<std::uint64_t>(), 0);
  first_bucket_ = memory_.As<std::byte>().data();
  buckets_ = memory_.size() / kBucketBytes;
  return absl::OkStatus();
}

void TranspositionTable::Clear() {
  StartSearch();
  first_generation_ = generation_;
}

void TranspositionTable::StartSearch() {
  if (++generation_ < 1 << kGenerationBits) return;
  // The generation counter has overflowed, which takes millions of searches.
  std::ranges::fill(memory_.As<std::uint64_t>(), 0);
  first_generation_ = generation_ = 1;
}

std::span<TranspositionTable::Slot> TranspositionTable::SlotsFor(const Position& position) const {
  static_assert(sizeof(Slot) == 16);
  return {reinterpret_cast<Slot*>(BucketOf(position)), kBucketBytes / sizeof(Slot)};
}

void TranspositionTable::LoadChildren(const Position& position) const {
  std::array<const volatile std::byte*, MoveList::kCapacity> buckets;
  int count = 0;
  ForEachMove(position, [&](Move move) { buckets[count++] = BucketOf(position.After(move)); });
  for (int i = 0; i < count; ++i) [[maybe_unused]] const std::byte first = *buckets[i];
}

std::optional<TranspositionTable::Entry> TranspositionTable::Probe(const Position& position,
                                                                   int ply) const {
  const std::uint64_t wanted = position.Identity();
  for (const Slot& slot : SlotsFor(position)) {
    const auto [tag, data] = slot.Read();
    if (tag == wanted && data.generation >= first_generation_) {
      return Entry{data.move,
                   ShiftMate(data.score, -ply),
                   static_cast<int>(data.depth),
                   static_cast<Bound>(data.bound),
                   data.full_width != 0,
                   data.generation == generation_};
    }
  }
  return std::nullopt;
}

void TranspositionTable::Store(const Position& position, int ply, Entry entry) {
  constexpr int kDepthPerGeneration = 8;
  const std::uint64_t tag = position.Identity();
  const std::span<Slot> slots = SlotsFor(position);
  Slot* target = slots.data();
  int least_worth = std::numeric_limits<int>::max();
  for (Slot& slot : slots) {
    const Slot::Contents old = slot.Read();
    const bool is_empty = old.data.generation < first_generation_;
    if (old.tag == tag || is_empty) {
      if (!is_empty && entry.move.IsNone()) entry.move = old.data.move;
      target = &slot;
      break;
    }
    const int age = static_cast<int>(generation_ - old.data.generation);
    const int worth = old.data.depth - kDepthPerGeneration * age;
    if (worth < least_worth) {
      least_worth = worth;
      target = &slot;
    }
  }
  target->Write({tag,
                 {entry.move, static_cast<std::int16_t>(ShiftMate(entry.score, ply)),
                  static_cast<std::uint32_t>(entry.depth), static_cast<std::uint32_t>(entry.bound),
                  entry.full_width, generation_}});
}

int TranspositionTable::Permille() const {
  return static_cast<int>(std::ranges::count_if(
      memory_.As<Slot>().first(1000),
      [&](const Slot& slot) { return slot.Read().data.generation == generation_; }));
}

}  // namespace baghchal
