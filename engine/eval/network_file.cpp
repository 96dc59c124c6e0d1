#include "engine/eval/network_file.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <type_traits>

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

// Version 1 has one bank for the whole game, and a pair's high weight is a signed byte.
struct NetworkVersion1 {
  alignas(64) std::array<std::array<WeightPair, kPairCount>, kRowsPerBank + kStateRows> rows;
  std::array<Head, kHeadCount> heads;
  Calibration calibration;
  std::array<std::byte, 56> unused;
};

std::unique_ptr<Network> Upgraded(const NetworkVersion1& old) {
  auto network = std::make_unique<Network>();
  for (int row = 0; row < kRowCount; ++row) {
    network->rows[row] =
        old.rows[row < kFirstStateRow ? row % kRowsPerBank : kRowsPerBank + row - kFirstStateRow];
    for (WeightPair& pair : network->rows[row]) pair += kWeightOffset * 256;
  }
  network->heads = old.heads;
  network->calibration = old.calibration;
  return network;
}

template <typename Body>
Header HeaderFor(const Body& body) {
  return {.version = std::is_same_v<Body, NetworkVersion1> ? 1U : 2U,
          .size = sizeof body,
          .checksum = XXH3_64bits(&body, sizeof body)};
}

template <typename Body>
absl::StatusOr<std::unique_ptr<Body>> ReadBody(const File& file, const Header& header) {
  RETURN_IF_ERROR(file.CheckSize(sizeof header + sizeof(Body)));
  auto body = std::make_unique<Body>();
  RETURN_IF_ERROR(file.Read(sizeof header, BytesOf(*body)));
  if (header != HeaderFor(*body)) return msg::damaged_weights(file.path().string());
  return body;
}

absl::StatusOr<std::unique_ptr<Network>> ReadNetwork(const File& file) {
  Header header;
  if (file.Size() >= sizeof header) RETURN_IF_ERROR(file.Read(0, BytesOf(header)));
  if (file.Size() < sizeof header || header.magic != Header().magic)
    return msg::not_weights(file.path().string());
  if (header.version == 2) return ReadBody<Network>(file, header);
  if (header.version != 1)
    return msg::unknown_weights_version(file.path().string(), header.version);
  ASSIGN_OR_RETURN(const auto old, ReadBody<NetworkVersion1>(file, header));
  return Upgraded(*old);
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
  return std::ranges::all_of(network.heads, [](const Head& head) { return IsInRange(head); }) &&
         centre >= 0 && centre <= kMaxEstimate && spread >= 1 && spread <= kMaxEstimate;
}

}  // namespace

absl::StatusOr<std::unique_ptr<Network>> LoadNetwork(const std::filesystem::path& path) {
  ASSIGN_OR_RETURN(const File file, File::OpenToRead(path));
  ASSIGN_OR_RETURN(std::unique_ptr<Network> network, ReadNetwork(file));
  if (!IsInRange(*network)) return msg::weight_out_of_range(path.string());
  return network;
}

absl::Status SaveNetwork(const Network& network, const std::filesystem::path& path) {
  const Header header = HeaderFor(network);
  return ReplaceFile(path, {BytesOf(header), BytesOf(network)});
}

}  // namespace baghchal
