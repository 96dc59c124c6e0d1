#include "engine/tables/differences.h"

#include <xxhash.h>
#include <zstd.h>

#include <algorithm>
#include <span>
#include <utility>

#include "absl/strings/str_cat.h"
#include "engine/system/file.h"
#include "engine/system/status_macros.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

constexpr std::array<char, 8> kDifferencesMagic = {'B', 'A', 'G', 'H', 'C', 'H', 'D', 'F'};
constexpr std::uint32_t kDifferencesVersion = 1;
// Far more than any true file needs, packed or not. It keeps a false one from taking the memory.
constexpr std::size_t kMostDifferenceBytes = 16 << 20;

// A zstd frame follows it.
struct DifferencesHeader {
  std::array<char, 8> magic = kDifferencesMagic;
  std::uint32_t version = kDifferencesVersion;
  TableId id{};
  std::uint8_t reserved = 0;
  std::uint64_t checksum = 0;

  std::uint64_t ComputeChecksum(std::span<const std::byte> frame) const {
    return XXH3_64bits_withSeed(frame.data(), frame.size(),
                                XXH3_64bits(this, offsetof(DifferencesHeader, checksum)));
  }
};
static_assert(sizeof(DifferencesHeader) == 24);

// The frame holds numbers in LEB128: seven bits to a byte, whose top bit says that more follow.
void AppendNumber(std::uint64_t number, std::vector<std::uint8_t>& bytes) {
  for (; number >= 0x80; number >>= 7) bytes.push_back(number | 0x80);
  bytes.push_back(number);
}

class NumberReader {
 public:
  explicit NumberReader(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

  // Returns 0, and fails, if there is no number or it is above `most`.
  std::uint64_t Next(std::uint64_t most) {
    std::uint64_t number = 0;
    for (int shift = 0; shift < 63 && !rest_.empty(); shift += 7) {
      const std::uint64_t byte = rest_.front();
      rest_ = rest_.subspan(1);
      number |= (byte & 0x7f) << shift;
      if (number > most) break;
      if (byte < 0x80) return number;
    }
    failed_ = true;
    return 0;
  }

  std::size_t bytes_left() const { return rest_.size(); }
  bool HasReadAll() const { return !failed_ && rest_.empty(); }

 private:
  std::span<const std::uint8_t> rest_;
  bool failed_ = false;
};

void AppendHand(const Differences::Hand& hand, std::vector<std::uint8_t>& bytes) {
  for (const auto& gains : hand.gains) {
    for (const Differences::Gain& gain : gains) {
      AppendNumber(gain.all, bytes);
      AppendNumber(gain.distinct, bytes);
      AppendNumber(gain.longest.plies + 1, bytes);
      AppendNumber(gain.longest.identity, bytes);
    }
  }
  AppendNumber(hand.wins.size(), bytes);
  std::uint32_t previous = 0;
  for (const Differences::Win& win : hand.wins)
    AppendNumber(win.number - std::exchange(previous, win.number), bytes);
  for (const Differences::Win& win : hand.wins) {
    if (win.plies) AppendNumber(*win.plies / 2, bytes);  // A win's plies are odd.
  }
}

Differences::Hand ReadHand(NumberReader& reader, bool has_distances) {
  Differences::Hand hand;
  for (auto& gains : hand.gains) {
    for (Differences::Gain& gain : gains) {
      gain.all = reader.Next(UINT32_MAX);
      gain.distinct = reader.Next(UINT32_MAX);
      gain.longest.plies = static_cast<std::int64_t>(reader.Next(kLongestWin + 1)) - 1;
      gain.longest.identity = reader.Next((std::uint64_t{1} << Position::kIdentityBits) - 1);
    }
  }
  hand.wins.resize(reader.Next(reader.bytes_left()));
  std::uint32_t number = 0;
  for (Differences::Win& win : hand.wins) win.number = number += reader.Next(UINT32_MAX - number);
  for (Differences::Win& win : hand.wins) {
    if (has_distances) win.plies = 2 * reader.Next(kLongestWin / 2) + 1;
  }
  return hand;
}

absl::StatusOr<std::vector<std::byte>> ReadFrame(const File& file, TableId id) {
  const std::string path = file.path().string();
  DifferencesHeader header;
  RETURN_IF_ERROR(file.Read(0, BytesOf(header)));
  if (header.magic != kDifferencesMagic) return msg::not_a_table(path);
  if (header.version > kDifferencesVersion)
    return msg::table_too_new(path, header.version, kDifferencesVersion);
  const std::uint64_t size = file.Size() - sizeof header;
  if (size > kMostDifferenceBytes) return msg::damaged_differences(path);
  std::vector<std::byte> frame(size);
  RETURN_IF_ERROR(file.Read(sizeof header, frame));
  if (header.checksum != header.ComputeChecksum(frame)) return msg::damaged_differences(path);
  if (header.id != id) return msg::misnamed_table(path, Differences::FileName(header.id));
  return frame;
}

std::span<const Differences::Win> WinsFrom(const Differences::Hand& hand, std::uint32_t number) {
  return {std::ranges::lower_bound(hand.wins, number, {}, &Differences::Win::number),
          hand.wins.end()};
}

}  // namespace

std::string Differences::FileName(TableId id) {
  return absl::StrCat("blocked-loss-to-hand-", absl::Dec(id.in_hand, absl::kZeroPad2),
                      id.detail == Detail::kResults ? ".results" : ".distances", "-differences");
}

std::vector<TableId> Differences::Find(const std::filesystem::path& folder) {
  std::vector<TableId> ids = TableFiles(BlockedGoats::kLoss);
  std::error_code ignored;
  std::erase_if(ids, [&](TableId table) { return !exists(folder / FileName(table), ignored); });
  std::ranges::sort(ids, std::greater(),
                    [](TableId table) { return std::pair(table.detail, table.in_hand); });
  return ids;
}

absl::StatusOr<Differences> Differences::Read(const std::filesystem::path& folder, TableId id) {
  ASSIGN_OR_RETURN(const File file, File::OpenToRead(folder / FileName(id)));
  ASSIGN_OR_RETURN(const std::vector<std::byte> frame, ReadFrame(file, id));
  const auto damaged = [&] { return msg::damaged_differences(file.path().string()); };
  const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > kMostDifferenceBytes) return damaged();  // So are zstd's codes for an error.
  std::vector<std::uint8_t> bytes(size);
  if (ZSTD_decompress(bytes.data(), size, frame.data(), frame.size()) != size) return damaged();

  Differences differences = {.id = id};
  NumberReader reader(bytes);
  for (int hand = 0; hand <= id.in_hand; ++hand)
    differences.hands.push_back(ReadHand(reader, differences.HasDistances(hand)));
  if (!reader.HasReadAll()) return damaged();
  return differences;
}

absl::Status Differences::Write(const std::filesystem::path& folder) const {
  constexpr int kCompressionLevel = 19;
  std::vector<std::uint8_t> bytes;
  for (const Hand& hand : hands) AppendHand(hand, bytes);
  std::vector<std::byte> frame(ZSTD_compressBound(bytes.size()));
  const std::size_t size =
      ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), kCompressionLevel);
  if (ZSTD_isError(size) != 0) return msg::compression_failed(ZSTD_getErrorName(size));
  frame.resize(size);
  DifferencesHeader header = {.id = id};
  header.checksum = header.ComputeChecksum(frame);
  return ReplaceFile(folder / FileName(id), {BytesOf(header), frame});
}

ExactValue Differences::Apply(int in_hand, TableIndex::Location at, ExactValue value) const {
  const std::uint32_t number = NumberOf(in_hand, at);
  const std::span<const Win> wins = WinsFrom(hands[in_hand], number);
  if (wins.empty() || wins[0].number != number) return value;
  return {Outcome::kWin, wins[0].plies};
}

void Differences::Apply(TableId table, std::uint32_t block_number, Block& block) const {
  const int class_number = static_cast<int>(block_number / BlocksPerClass(table));
  const std::uint32_t size = PositionsPerBlock(table.detail);
  const std::uint32_t first =
      NumberOf(table.in_hand, {class_number, block_number % BlocksPerClass(table) * size});
  // A class's last block is not full.
  const std::uint32_t end = std::min(first + size, NumberOf(table.in_hand, {class_number + 1, 0}));
  for (const Win& win : WinsFrom(hands[table.in_hand], first)) {
    if (win.number >= end) break;
    const std::uint32_t position = win.number - first;
    if (table.detail == Detail::kDistances) {
      block[position] = ByteForPlies(win.plies.value());
    } else {
      block[position / 8] &= ~(1 << position % 8);  // The plane of "the tigers do not win".
    }
  }
}

void Differences::Apply(TableId table, FileCensus& census) const {
  for (int below = 0; below < kHandsPerFile && below <= table.in_hand; ++below) {
    for (const Side side : {kGoats, kTigers}) {
      for (int captured = 0; captured < kCapturesToWin; ++captured) {
        const Gain& gain = hands[table.in_hand - below].gains[side][captured];
        CensusRow& row = census[below][side][captured];
        row.all.wins[kTigers] += gain.all;
        row.all.draws -= gain.all;
        row.distinct.wins[kTigers] += gain.distinct;
        row.distinct.draws -= gain.distinct;
        if (table.detail == Detail::kDistances && gain.longest.plies >= 0)
          row.longest[kTigers] = gain.longest;
      }
    }
  }
}

}  // namespace baghchal
