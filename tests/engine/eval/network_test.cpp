#include "engine/eval/network.h"

#include <gmock/gmock.h>
#include <xxhash.h>

#include "engine/engine.h"
#include "engine/eval/built_in.h"
#include "engine/eval/hand_written.h"
#include "engine/eval/pressure.h"
#include "engine/eval/score_cache.h"
#include "engine/system/file.h"
#include "protocol/formats/text/words.h"
#include "tests/support/files.h"
#include "tests/support/folders.h"
#include "tests/support/games.h"

namespace baghchal {
namespace {

using testing::HasSubstr;

std::vector<Position> OngoingPositions(int games) {
  std::vector<Position> positions = RandomPositions(7, games);
  std::erase_if(positions, [](const Position& position) { return Game(position).IsOver(); });
  return positions;
}

std::vector<int> SlowRows(const Position& given) {
  Position position = given;
  for (const Symmetry symmetry : kSymmetries) {
    const Position image = symmetry(given);
    if (std::pair(image.tigers(), image.goats()) < std::pair(position.tigers(), position.goats()))
      position = image;
  }
  std::vector<int> rows;
  int first_row = 0;
  for (const Bitboard window : kWindows) {
    const bool is_line = Count(window) == 5;
    int filling = 0;
    int weight = 1;
    for (const Point point : PointsOf(window)) {
      if (Contains(position.goats(), point)) filling += weight;
      if (Contains(position.tigers(), point) && is_line) filling += 2 * weight;
      weight *= is_line ? 3 : 2;
    }
    rows.push_back(first_row + filling);
    first_row += weight;
  }
  rows.push_back(first_row + 10 * position.in_hand() + 5 * position.to_move() +
                 position.captured());
  return rows;
}

int SlowBank(const Position& position) {
  const char* by_captures = position.in_hand() >= 9   ? "56777"
                            : position.in_hand() >= 4 ? "23444"
                                                      : "00011";
  return by_captures[position.captured()] - '0';
}

template <int kInputs>
std::vector<int> SlowLayer(const Layer<kInputs>& layer, const std::vector<int>& inputs,
                           const LayerSums& offsets = {}) {
  std::vector<int> outputs;
  for (int output = 0; output < kHiddenCount; ++output) {
    int sum = layer.biases[output] + offsets[output];
    for (int input = 0; input < kInputs; ++input)
      sum += inputs[input] * layer.weights[layer.Place(input, output)];
    outputs.push_back(std::clamp((sum + 32) / 64, 0, 128));
  }
  return outputs;
}

std::vector<WeightRow> SlowActiveRows(const Network& network, const Position& position) {
  std::vector<WeightRow> active;
  for (const int row : SlowRows(position))
    active.push_back(network.banks[SlowBank(position)].rows[row]);
  return active;
}

// Follows docs/evaluation.md, one number at a time.
int SlowOutput(const std::vector<WeightRow>& active, const Head& head,
               const LayerSums& offsets = {}) {
  std::vector<int> products;
  for (int pair = 0; pair < kPairCount; ++pair) {
    int high = 0;
    int low = 0;
    for (const WeightRow& row : active) {
      high += (row[pair] >> 8) - 128;
      low += (row[pair] & 255) - 128;
    }
    products.push_back((std::clamp(high, 0, 128) * std::clamp(low, 0, 128) + 64) / 128);
  }
  const std::vector<int> first = SlowLayer(head.first, products, offsets);
  const std::vector<int> second = SlowLayer(head.second, first);
  int sum = head.score_bias;
  for (int unit = 0; unit < kHiddenCount; ++unit)
    sum += first[unit] * head.score_weights[unit] +
           second[unit] * head.score_weights[kHiddenCount + unit];
  return sum;
}

Score SlowScore(const std::vector<WeightRow>& active, const Head& head) {
  return std::clamp(SlowOutput(active, head) / 2048, -kMaxEstimate, kMaxEstimate);
}

Score SlowEvaluate(const Network& network, const Position& position) {
  const int stage = "012201122000011112222"[position.in_hand()] - '0';
  const Head& head = network.banks[SlowBank(position)].heads[2 * stage + position.to_move()];
  return SlowScore(SlowActiveRows(network, position), head);
}

// Follows docs/evaluation.md.
double SlowPressure(const Position& position) {
  const PressureNetwork& pressure = BuiltInNetworks().pressure;
  LayerSums offsets{};
  for (const int row : SlowRows(position)) {
    for (int unit = 0; unit < kHiddenCount; ++unit)
      offsets[unit] += 64 * pressure.rows[kRowsPerBank * position.to_move() + row][unit];
  }
  const Head& head = pressure.heads[2 * SlowBank(position) + position.to_move()];
  const double output = SlowOutput(SlowActiveRows(BuiltInNetwork(), position), head, offsets);
  return 1 / (1 + std::exp(-output / 2048 / kScorePerLogit));
}

// With the most extreme weights that a file may have.
std::unique_ptr<Network> WildNetwork() {
  auto network = std::make_unique<Network>(BuiltInNetwork());
  Random random(3);
  for (Bank& bank : network->banks) {
    for (WeightRow& row : bank.rows) {
      for (WeightPair& pair : row) pair = static_cast<WeightPair>(random.Bits());
    }
    for (Head& head : bank.heads) {
      for (std::int8_t& weight : head.first.weights) weight = random.Chance(0.5) ? 127 : -127;
    }
  }
  return network;
}

TEST(Network, EveryInstructionSetAgreesWithTheSlowTwin) {
  const auto wild = WildNetwork();
  for (const Network* network : std::array<const Network*, 2>{&BuiltInNetwork(), wild.get()}) {
    for (const Position& position : OngoingPositions(12)) {
      const Score expected = SlowEvaluate(*network, position);
      for (const InstructionSet set : SupportedInstructionSets())
        ASSERT_EQ(Evaluate(*network, position, set), expected) << NameOf(set);
    }
  }
}

TEST(Pressure, EveryInstructionSetAgreesWithTheSlowTwin) {
  for (const Position& position : OngoingPositions(12)) {
    for (const InstructionSet set : SupportedInstructionSets())
      ASSERT_NEAR(PressureOn(position, BuiltInNetworks(), set), SlowPressure(position), 1e-9);
  }
}

TEST(Network, ScoresEveryImageAlikeAndTheCacheChangesNothing) {
  const auto cache = std::make_unique<ScoreCache>();
  for (const Position& position : OngoingPositions(200)) {
    const Score score = Evaluate(BuiltInNetwork(), position);
    for (const Symmetry symmetry : kSymmetries)
      ASSERT_EQ(cache->Get(BuiltInNetwork(), symmetry(position)), score);
    ASSERT_EQ(cache->Get(BuiltInNetwork(), position), score);
  }
}

TEST(Network, KnowsTheResultOfMostCriticalPositionsAtAGlance) {
  int right = 0;
  for (const auto& [position, value, moves] : CriticalPositions())
    right +=
        (Evaluate(BuiltInNetwork(), position) > kEvenChance) == (value.outcome != Outcome::kDraw)
            ? 1
            : 0;
  EXPECT_GT(right, 2'700);
}

TEST(Chances, AddUpAndGrowWithTheScore) {
  Chances last = ChancesAt(BuiltInNetwork().calibration, -kMaxEstimate);
  EXPECT_EQ(last, Chances::Certainly(Outcome::kLoss));
  for (Score score = -kMaxEstimate; score <= kMaxEstimate; ++score) {
    const Chances chances = ChancesAt(BuiltInNetwork().calibration, score);
    ASSERT_EQ(chances.win + chances.draw + chances.loss, Chances::kCertain);
    ASSERT_TRUE(chances.draw >= 0 && chances.win >= last.win && chances.loss <= last.loss);
    last = chances;
  }
  EXPECT_EQ(last, Chances::Certainly(Outcome::kWin));
}

TEST(NetworkFile, ReplacesTheBuiltInWeightsUntilTheyAreChosenAgain) {
  const ScratchFolder folder;
  const auto wild = WildNetwork();
  ASSERT_TRUE(SaveNetwork(*wild, folder / "wild.bin").ok());
  const auto engine = Engine::Create({}).value();
  const auto score = [&] { return engine->Search(Game(), {{.depth = 3}})->best().score; };
  const Score built_in = score();
  ASSERT_TRUE(engine->Configure({.network = LoadNetwork(folder / "wild.bin").value()}).ok());
  EXPECT_EQ(engine->Evaluate(Position()), Evaluate(*wild, Position()));
  EXPECT_NE(score(), built_in);
  ASSERT_TRUE(engine->Configure({}).ok());
  EXPECT_EQ(score(), built_in);
}

// The slow twin of the conversion reads a file of version 2 as release 2's manual describes it.
TEST(NetworkFile, Version2GivesItsScoresForEveryHandAndCapture) {
  struct Version2 {
    alignas(64) std::array<WeightRow, 3 * 14 * 243 + 210> rows;
    std::array<Head, 12> heads;
    Calibration calibration;
  };
  const auto old = std::make_unique<Version2>();
  Random random(5);
  for (WeightRow& row : old->rows) {
    for (WeightPair& pair : row) pair = PairOf(random.Below(24) - 8, random.Below(24) - 8);
  }
  for (int head = 0; head < 12; ++head)
    old->heads[head] = BuiltInNetwork().banks[head / 6].heads[head % 6];
  const std::array<std::uint64_t, 8> header = {0x4e4e'4843'4847'4142, sizeof *old << 32 | 2,
                                               XXH3_64bits(old.get(), sizeof *old)};
  const ScratchFolder folder;
  ASSERT_TRUE(ReplaceFile(folder / "2.bin", {BytesOf(header), BytesOf(*old)}).ok());
  const std::unique_ptr<Network> network = LoadNetwork(folder / "2.bin").value();

  for (const Position& position : OngoingPositions(30)) {
    const int hand = position.in_hand();
    const std::vector<int> rows = SlowRows(position);
    std::vector<WeightRow> active = {old->rows[3 * 14 * 243 + rows.back() - kFirstStateRow]};
    const int bank = (hand >= 4 ? 1 : 0) + (hand >= 9 ? 1 : 0);
    for (int line = 0; line < 14; ++line) active.push_back(old->rows[bank * 14 * 243 + rows[line]]);
    const Head& head = old->heads[2 * ((hand + 3) / 4) + position.to_move()];
    ASSERT_EQ(Evaluate(*network, position), SlowScore(active, head));
  }
}

TEST(NetworkFile, ARefusalNamesTheFileAndTheFault) {
  const ScratchFolder folder;
  const std::string sound = ReadWhole(SourceFile("engine/eval/weights.bin"));
  const auto refusal_of = [&](const std::string& bytes) {
    WriteWhole(folder / "w.bin", bytes);
    return MessageOf(LoadNetwork(folder / "w.bin").status());
  };
  const auto flipped = [&](std::size_t place) {
    std::string bytes = sound;
    bytes[place] ^= 2;
    return bytes;
  };
  EXPECT_EQ(refusal_of(sound), "");
  EXPECT_EQ(refusal_of(""), folder / "w.bin: this is not a file of weights");
  EXPECT_THAT(refusal_of(flipped(9)), HasSubstr("format version is 515"));
  EXPECT_THAT(refusal_of(sound.substr(0, 5000)), HasSubstr("truncated"));
  EXPECT_THAT(refusal_of(sound + "x"), HasSubstr("too long"));
  for (const std::size_t place : {13, 20, 63, 64, 1'000'000})
    EXPECT_THAT(refusal_of(flipped(place)), HasSubstr("checksum is wrong"));

  const auto network = std::make_unique<Network>(BuiltInNetwork());
  network->calibration.spread = 0;
  ASSERT_TRUE(SaveNetwork(*network, folder / "w.bin").ok());
  EXPECT_THAT(MessageOf(LoadNetwork(folder / "w.bin").status()), HasSubstr("out of range"));
}

TEST(HandWrittenEvaluation, PrefersCapturesForTheTigers) {
  EXPECT_GT(HandWrittenEvaluation(GameFrom("T3T/5/5/5/T3T t 18 2").position()), kGoatValue);
  EXPECT_LT(HandWrittenEvaluation(GameFrom("T3T/5/5/5/T3T g 18 2").position()), -kGoatValue);
}

}  // namespace
}  // namespace baghchal
