#include "engine/tables/format.h"

#include <xxhash.h>

#include "absl/strings/str_cat.h"
#include "engine/tables/index.h"

namespace baghchal {

// A search calls this, so it avoids StrFormat, which ends the program if memory runs out.
std::string TableId::FileName() const {
  return absl::StrCat("blocked-", rule == BlockedGoats::kDraw ? "draw" : "loss", "-hand-",
                      absl::Dec(in_hand, absl::kZeroPad2),
                      detail == Detail::kResults ? ".results" : ".distances");
}

std::vector<TableId> TableFiles(BlockedGoats rule, std::optional<Detail> detail, int last_hand) {
  std::vector<TableId> ids;
  for (int hand = 0; hand <= last_hand; hand += kHandsPerFile) {
    ids.emplace_back(rule, detail.value_or(Detail::kDistances), hand);
    if (!detail && hand > 0) ids.emplace_back(rule, Detail::kResults, hand);
  }
  return ids;
}

std::uint64_t FileHeader::ComputeChecksum() const {
  return XXH3_64bits(this, offsetof(FileHeader, checksum));
}

std::uint32_t BlocksPerClass(TableId id) {
  return (TableIndex::Get().LayerSize(id.in_hand) - 1) / PositionsPerBlock(id.detail) + 1;
}

std::uint32_t BlockCount(TableId id) { return kClassCount * BlocksPerClass(id); }

std::uint32_t BlockChecksum(TableId id, std::uint32_t number, std::span<const std::byte> frame) {
  const std::uint64_t seed = number | static_cast<std::uint64_t>(id.rule) << 32 |
                             static_cast<std::uint64_t>(id.detail) << 40 |
                             std::uint64_t{id.in_hand} << 48;
  return static_cast<std::uint32_t>(XXH3_64bits_withSeed(frame.data(), frame.size(), seed));
}

}  // namespace baghchal
