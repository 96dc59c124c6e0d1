// A damaged table file may cost answers, but never gives a wrong one.
#include <gmock/gmock.h>

#include <cstring>

#include "engine/engine.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

// One file of a copy of the tables, to be damaged in one place after another.
class Victim {
 public:
  explicit Victim(int hand)
      : id_(BlockedGoats::kDraw, Detail::kResults, hand),
        sound_(ReadWhole(copy_.FileFor(hand))),
        file_(File::OpenToWrite(copy_.FileFor(hand)).value()),
        patterns_(TableIndex::Get().PatternsOf(hand)) {}

  // Damages one block, or what leads to it, and returns some positions that it holds.
  std::vector<Position> Damage(Random& random) {
    const std::uint32_t block = random.Below(BlockCount(id_) - 1);
    const std::size_t start = StartOf(block);
    const std::size_t size = StartOf(block + 1) - start;
    const std::size_t within = start + random.Below(size);
    const auto flipped = [&](std::size_t at) {
      Overwrite(at, {static_cast<char>(sound_[at] ^ 1 << random.Below(8))});
    };
    switch (random.Below(7)) {
      case 0:
        flipped(within);
        break;
      case 1:
        flipped(random.Below(sizeof(FileHeader)));
        break;
      case 2:
        flipped(EntryOf(block) + random.Below(8));
        break;
      case 3:
        Overwrite(start, std::string(4096, '\0'));
        break;  // A lost page.
      case 4:
        Overwrite(start, sound_.substr(StartOf(block + 1), 4096));
        break;
      case 5:
        Overwrite(EntryOf(block), sound_.substr(EntryOf(block + 1), 8));
        break;
      default:
        damaged_ = {within, sound_.size() - within};
        EXPECT_TRUE(file_.Truncate(within).ok());
    }
    return PositionsIn(block, random);
  }

  void Mend() {
    const std::string bytes = sound_.substr(damaged_.first, damaged_.second);
    EXPECT_TRUE(file_.Write(damaged_.first, std::as_bytes(std::span(bytes))).ok());
    EXPECT_TRUE(file_.Truncate(sound_.size()).ok());
  }

  std::string folder() const { return copy_.path(); }

 private:
  static std::size_t EntryOf(std::uint32_t block) {
    return sizeof(FileHeader) + block * sizeof block;
  }

  std::uint32_t StartOf(std::uint32_t block) const {
    std::uint32_t start = 0;
    std::memcpy(&start, &sound_[EntryOf(block)], sizeof start);
    return start;
  }

  void Overwrite(std::size_t at, const std::string& bytes) {
    damaged_ = {at, bytes.size()};
    EXPECT_TRUE(file_.Write(at, std::as_bytes(std::span(bytes))).ok());
  }

  std::vector<Position> PositionsIn(std::uint32_t block, Random& random) const {
    const std::size_t first = block % BlocksPerClass(id_) * PositionsPerBlock(id_.detail);
    const std::size_t count =
        std::min<std::size_t>(patterns_.size() - first, PositionsPerBlock(id_.detail));
    std::vector<Position> positions(20);
    for (Position& position : positions) {
      position = TableIndex::Get().PositionAt(block / BlocksPerClass(id_),
                                              patterns_[first + random.Below(count)], kTigers,
                                              id_.in_hand);
    }
    return positions;
  }

  const TableCopy copy_;
  const TableId id_;
  const std::string sound_;
  const File file_;
  const std::vector<Pattern> patterns_;
  std::pair<std::size_t, std::size_t> damaged_;  // Offset and size.
};

void ExpectNoWrongProof(int corruptions) {
  const Tablebase truth(TestTables());
  const auto outcome_of = [&](const Position& position) {
    return truth.Probe(position, BlockedGoats::kDraw)->outcome;
  };
  std::array victims = {Victim(0), Victim(kLastTestedHand)};
  Random random(corruptions);
  for (int round = 0; round < corruptions; ++round) {
    Victim& victim = victims[round % 2];
    const std::vector<Position> positions = victim.Damage(random);
    std::vector<std::string> faults;
    const auto engine =
        Engine::Create({.hash_mebibytes = 1, .tablebase = OpenTables(victim.folder(), faults)})
            .value();
    for (const Position& position : positions) {
      if (const std::optional<Line> value = *engine->LookUp(Game(position))) {
        EXPECT_EQ(value->proven, outcome_of(position)) << round;
      }
      const Report report = *engine->Search(Game(position), {.limits = {.depth = 2}, .lines = 3});
      for (const Line& line : report.lines) {
        if (!line.proven || line.moves.empty()) continue;
        EXPECT_EQ(Reversed(*line.proven), outcome_of(position.After(line.moves[0]))) << round;
      }
    }
    EXPECT_EQ(faults.size(), 1) << round;
    victim.Mend();
  }
}

TEST(Corruption, IsReportedAndProvesNothingWrong) { ExpectNoWrongProof(30); }
TEST(SlowCorruption, IsReportedAndProvesNothingWrong) { ExpectNoWrongProof(1'000); }

}  // namespace
}  // namespace baghchal
