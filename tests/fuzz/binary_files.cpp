// Chance never gets past a checksum. So these targets make a file from the input and seal it, and
// then let the rest of the input damage it.
#include <xxhash.h>
#include <zstd.h>

#include <cstring>

#include "absl/cleanup/cleanup.h"
#include "engine/tables/table.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/text/words.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"
#include "tests/support/folders.h"

namespace baghchal {
namespace {

// A length of one byte, and then so many times four bytes.
std::string_view TakePart(std::string_view& input) {
  const std::size_t size = 4 * std::size_t{TakeNumber(input, 1)};
  const std::string_view part = input.substr(0, size);
  input.remove_prefix(part.size());
  return part;
}

template <typename T>
std::string TextOf(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

std::string Compressed(std::string_view bytes) {
  std::string frame(ZSTD_compressBound(bytes.size()), '\0');
  frame.resize(ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), 1));
  return frame;
}

std::string FrameOf(std::string_view values) {
  Block block{};
  for (std::size_t i = 0; i < block.size() && !values.empty(); ++i)
    block[i] = values[i % values.size()];
  return Compressed(TextOf(block));
}

// Every block holds `frame`.
std::string SealedTable(TableId id, const std::string& frame, std::string_view header_edits) {
  const std::uint32_t first = sizeof(FileHeader) + (BlockCount(id) + 1) * sizeof first;
  std::string starts = TextOf(first);
  std::string blocks;
  for (std::uint32_t number = 0; number < BlockCount(id); ++number) {
    blocks += TextOf(BlockChecksum(id, number, std::as_bytes(std::span(frame))));
    blocks += frame;
    starts += TextOf(static_cast<std::uint32_t>(first + blocks.size()));
  }
  FileHeader header = {.id = id, .file_size = first + blocks.size()};
  std::string edited = TextOf(header);
  ApplyEdits(header_edits, edited);
  std::memcpy(static_cast<void*>(&header), edited.data(), sizeof header);
  header.checksum = header.ComputeChecksum();
  return TextOf(header) + starts + blocks;
}

// Follows docs/solver.md. No census changes, and the last hand lists the wins in `gaps`.
std::string SealedDifferences(TableId id, std::string_view gaps, std::string_view number_edits) {
  constexpr int kGainNumbers = 40;
  std::string numbers((kGainNumbers + 1) * id.in_hand + kGainNumbers, '\0');
  gaps = gaps.substr(0, 127);
  const auto count = std::ranges::count_if(gaps, [](char byte) { return (byte & 0x80) == 0; });
  numbers += static_cast<char>(count) + std::string(gaps);
  if (id.detail == Detail::kDistances) numbers.append(count, '\5');
  ApplyEdits(number_edits, numbers);
  const std::string frame = Compressed(numbers);
  const std::string header = "BAGHCHDF" + TextOf(std::uint32_t{1}) + TextOf(id) + '\0';
  const std::uint64_t seed = XXH3_64bits(header.data(), header.size());
  return header + TextOf(XXH3_64bits_withSeed(frame.data(), frame.size(), seed)) + frame;
}

}  // namespace

void FuzzTable(std::string_view input) {
  // The file that the start is looked up in has just one block for each class.
  const TableId id(BlockedGoats::kDraw, static_cast<Detail>(TakeNumber(input, 1) % 2), 18);
  std::string frame = FrameOf(TakePart(input));
  ApplyEdits(TakePart(input), frame);
  std::string bytes = SealedTable(id, frame, TakePart(input));
  ApplyEdits(input, bytes);
  bytes.resize(bytes.size() >> (input.size() % 4 * 4));
  const ScratchFolder folder;
  WriteWhole(folder / id.FileName(), bytes);

  Engine& engine = HastyEngine();
  EngineOptions options = engine.options();
  const auto on_fault = [id](const absl::Status& fault) { RequireNames(fault, id.FileName()); };
  options.tablebase = std::make_shared<Tablebase>(folder.path(), TablebaseObserver{on_fault});
  Require(engine.Configure(options).ok(), "any folder may be named");
  // Windows does not remove the folder until the engine has closed the file.
  const absl::Cleanup close_tables = [] { HastyEngine(); };
  const Report report = engine.Search(Game(), {.limits = {.depth = 2}, .traps = false}).value();
  Require(Game().IsLegal(report.BestMove()), "the move is legal");

  if (!TableFile::Open(folder.path(), id).ok()) return;
  // A summary needs the sliding phase, and reads only its header.
  const TableId sliding(id.rule, id.detail, 0);
  FileHeader header;
  std::memcpy(static_cast<void*>(&header), bytes.data(), sizeof header);
  header.id = sliding;
  header.file_size = sizeof header + (BlockCount(sliding) + 1) * sizeof(std::uint32_t);
  header.checksum = header.ComputeChecksum();
  WriteWhole(folder / sliding.FileName(), TextOf(header));
  std::filesystem::resize_file(folder / sliding.FileName(), header.file_size);
  OutputOf([&] {
    for (const bool summary : {false, true})
      RunStats({folder.path(), id.rule, 1}, summary).IgnoreError();
  });
}

void FuzzDifferences(std::string_view input) {
  const TableId id(BlockedGoats::kLoss, static_cast<Detail>(TakeNumber(input, 1) % 2), 18);
  const std::string_view gaps = TakePart(input);
  std::string bytes = SealedDifferences(id, gaps, TakePart(input));
  ApplyEdits(input, bytes);
  bytes.resize(bytes.size() >> input.size() % 4);
  const ScratchFolder folder;
  WriteWhole(folder / Differences::FileName(id), bytes);
  const absl::StatusOr<Differences> differences = Differences::Read(folder.path(), id);
  Require(differences.ok() || !gaps.empty() || bytes != SealedDifferences(id, "", ""),
          "a file that follows the manual is read");
  if (!differences.ok()) return RequireNames(differences.status(), Differences::FileName(id));

  const TableId base(BlockedGoats::kDraw, id.detail, id.in_hand);
  WriteWhole(folder / base.FileName(), SealedTable(base, FrameOf(""), ""));
  Require(Tablebase(folder.path()).Probe(Position(), id.rule).has_value(), "the start has a value");
  const Table table = Table::Open(folder.path(), id).value();
  for (const int number : {0, kClassCount - 1})
    Require(table.ReadClass(number).ok(), "the blocks are sound");
  OutputOf([&] { RunStats({folder.path(), id.rule, 1}, false).IgnoreError(); });
}

void FuzzWeights(std::string_view input) {
  constexpr std::size_t kHeaderBytes = 64;
  constexpr std::size_t kChecksumOffset = 16;
  static const std::string kSound = ReadWhole(SourceFile("engine/eval/weights.bin"));
  static const ScratchFolder kFolder;

  // The later layers and the calibration are where the limits are. The last bank's end the file.
  constexpr std::size_t kLastLayers =
      kHeaderBytes + (kBankCount - 1) * sizeof(Bank) + offsetof(Bank, heads);
  std::string bytes = kSound;
  std::string last_layers = bytes.substr(kLastLayers);
  ApplyEdits(TakePart(input), last_layers);
  bytes.replace(kLastLayers, last_layers.size(), last_layers);
  const std::uint64_t checksum = XXH3_64bits(&bytes[kHeaderBytes], sizeof(Network));
  bytes.replace(kChecksumOffset, sizeof checksum, TextOf(checksum));
  ApplyEdits(input, bytes);
  bytes.resize(bytes.size() >> (input.size() % 4 * 6));
  WriteWhole(kFolder / "weights", bytes);

  const absl::StatusOr<std::unique_ptr<Network>> network = LoadNetwork(kFolder / "weights");
  if (!network.ok()) return RequireNames(network.status(), kFolder / "weights: ");
  for (const CriticalPosition& critical : CriticalPositions()) {
    if (FeaturesOf(critical.position).bank != kBankCount - 1) continue;
    const Score score = Evaluate(**network, critical.position, InstructionSet::kPortable);
    for (const InstructionSet set : SupportedInstructionSets())
      Require(Evaluate(**network, critical.position, set) == score, "all instructions agree");
    const Chances chances = ChancesAt((*network)->calibration, score);
    Require(std::min({chances.win, chances.draw, chances.loss}) >= 0, "no chance is negative");
  }
}

}  // namespace baghchal
