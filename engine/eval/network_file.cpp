#include "engine/eval/network_file.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>

#include "engine/system/file.h"
#include "engine/system/status_macros.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

static_assert(std::endian::native == std::endian::little);

struct Header {
  std::array<char, 8> magic = {'B', 'A', 'G', 'H', 'C', 'H', 'N', 'N'};
  std::uint32_t version = 0;
  std::uint32_t size = 0;
  std::uint64_t checksum = 0;  // Of the network.
  std::array<std::byte, 40> unused{};

  bool operator==(const Header&) const = default;
};
static_assert(sizeof(Header) == kWeightsHeaderSize);

constexpr std::uint32_t kVersion = 3;

// Versions 1 and 2 have no rows for the corners, and choose their banks and heads by the hand
// alone. Version 1 has one bank, and a pair's high weight is a signed byte.
template <int kOldVersion>
struct OldNetwork {
  static constexpr int kLineRows = kFirstRow[kLineCount];

  alignas(64) std::array<std::array<WeightRow, kLineRows>, kOldVersion == 1 ? 1 : 3> banks;
  std::array<WeightRow, kStateRows> state_rows;
  std::array<Head, 12> heads;
  Calibration calibration;
  std::array<std::byte, 56> unused;

  const auto& BankFor(int hand) const {
    return banks[kOldVersion == 1 || hand < 4 ? 0 : hand < 9 ? 1 : 2];
  }
  const Head& HeadFor(int hand, Side side) const { return heads[2 * ((hand + 3) / 4) + side]; }
  static WeightRow Upgraded(WeightRow row) {
    for (WeightPair& pair : row) pair += kOldVersion == 1 ? kWeightOffset * 256 : 0;
    return row;
  }
};

// Each of today's banks and heads serves a part of what an old one served, so it can be a copy.
template <int kOldVersion>
std::unique_ptr<Network> Upgraded(const OldNetwork<kOldVersion>& old) {
  auto network = std::make_unique<Network>();
  for (int hand = 0; hand <= kGoatCount; ++hand) {
    for (int captured = 0; captured < kCapturesToWin; ++captured) {
      Bank& bank = network->banks[BankOf(hand, captured)];
      for (const Side side : {kGoats, kTigers})
        bank.heads[HeadOf(hand, side)] = old.HeadFor(hand, side);
      if (kStageOfHand[hand] > 0) continue;  // The bank already has its rows.
      std::ranges::transform(old.BankFor(hand), bank.rows.begin(), old.Upgraded);
      for (int row = old.kLineRows; row < kFirstStateRow; ++row) bank.rows[row].fill(PairOf(0, 0));
      std::ranges::transform(old.state_rows, &bank.rows[kFirstStateRow], old.Upgraded);
    }
  }
  network->calibration = old.calibration;
  return network;
}

template <typename Body>
Header HeaderFor(const Body& body, std::uint32_t version) {
  return {.version = version, .size = sizeof body, .checksum = XXH3_64bits(&body, sizeof body)};
}

template <typename Body>
absl::StatusOr<std::unique_ptr<Body>> ReadBody(const File& file, const Header& header) {
  RETURN_IF_ERROR(file.CheckSize(sizeof header + sizeof(Body)));
  auto body = std::make_unique<Body>();
  RETURN_IF_ERROR(file.Read(sizeof header, BytesOf(*body)));
  if (header != HeaderFor(*body, header.version)) return msg::damaged_weights(file.path().string());
  return body;
}

template <int kOldVersion>
absl::StatusOr<std::unique_ptr<Network>> ReadOldNetwork(const File& file, const Header& header) {
  ASSIGN_OR_RETURN(const auto old, ReadBody<OldNetwork<kOldVersion>>(file, header));
  return Upgraded(*old);
}

absl::StatusOr<std::unique_ptr<Network>> ReadNetwork(const File& file) {
  Header header;
  if (file.Size() >= sizeof header) RETURN_IF_ERROR(file.Read(0, BytesOf(header)));
  if (file.Size() < sizeof header || header.magic != Header().magic)
    return msg::not_weights(file.path().string());
  if (header.version == kVersion) return ReadBody<Network>(file, header);
  if (header.version == 2) return ReadOldNetwork<2>(file, header);
  if (header.version == 1) return ReadOldNetwork<1>(file, header);
  return msg::unknown_weights_version(file.path().string(), header.version);
}

// Within these limits no sum overflows, so the instruction sets cannot disagree.
bool IsInRange(const Head& head) {
  const auto is_bias = [](std::int64_t bias) { return std::abs(bias) < 1 << 28; };
  const auto is_sound = [&](const auto& layer) {
    return std::ranges::all_of(layer.biases, is_bias) && std::ranges::min(layer.weights) > -128;
  };
  return is_sound(head.first) && is_sound(head.second) && is_bias(head.score_bias);
}

bool IsInRange(const Network& network) {
  const auto [centre, spread] = network.calibration;
  const auto has_sound_heads = [](const Bank& bank) {
    return std::ranges::all_of(bank.heads, [](const Head& head) { return IsInRange(head); });
  };
  return std::ranges::all_of(network.banks, has_sound_heads) && centre >= 0 &&
         centre <= kMaxEstimate && spread >= 1 && spread <= kMaxEstimate;
}

}  // namespace

absl::StatusOr<std::unique_ptr<Network>> LoadNetwork(const std::filesystem::path& path) {
  ASSIGN_OR_RETURN(const File file, File::OpenToRead(path));
  ASSIGN_OR_RETURN(std::unique_ptr<Network> network, ReadNetwork(file));
  if (!IsInRange(*network)) return msg::weight_out_of_range(path.string());
  return network;
}

std::uint64_t ChecksumOf(const Network& network) { return HeaderFor(network, kVersion).checksum; }

absl::Status SaveNetwork(const Network& network, const std::filesystem::path& path) {
  const Header header = HeaderFor(network, kVersion);
  return ReplaceFile(path, {BytesOf(header), BytesOf(network)});
}

}  // namespace baghchal
