#include "engine/eval/network_file.h"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/system/file.h"
#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

// Its pages are read only as a search comes to need them.
alignas(Network) const char kWeightsFile[] =
#include "weights.bin.inc"
    ;

static_assert(std::endian::native == std::endian::little);

struct Header {
  std::array<char, 8> magic = {'B', 'A', 'G', 'H', 'C', 'H', 'N', 'N'};
  std::uint32_t version = 1;
  std::uint32_t size = sizeof(Network);
  std::uint64_t checksum = 0;  // Of the network.
  std::array<std::byte, 40> unused{};

  bool operator==(const Header&) const = default;
};
static_assert(sizeof(Header) == alignof(Network));

Header HeaderFor(const Network& network) {
  return {.checksum = XXH3_64bits(&network, sizeof network)};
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
  const auto fault = [&](const auto&... cause) {
    return absl::DataLossError(absl::StrCat(path.string(), ": ", cause...));
  };
  ASSIGN_OR_RETURN(const File file, File::OpenToRead(path));
  const Header expected;
  Header header;
  if (file.Size() >= sizeof header) RETURN_IF_ERROR(file.Read(0, BytesOf(header)));
  if (file.Size() < sizeof header || header.magic != expected.magic)
    return fault("this is not a file of weights");
  if (header.version != expected.version) {
    return fault("its format version is ", header.version, ", and this program reads ",
                 expected.version);
  }
  if (const std::size_t size = sizeof header + expected.size; file.Size() != size) {
    return fault(file.Size() < size ? "the file is truncated" : "the file is too long", ": it has ",
                 file.Size(), " bytes, not ", size);
  }
  auto network = std::make_unique<Network>();
  RETURN_IF_ERROR(file.Read(sizeof header, BytesOf(*network)));
  if (header != HeaderFor(*network)) return fault("the file is damaged: its checksum is wrong");
  if (!IsInRange(*network)) return fault("a weight is out of range");
  return network;
}

absl::Status SaveNetwork(const Network& network, const std::filesystem::path& path) {
  const Header header = HeaderFor(network);
  return ReplaceFile(path, {BytesOf(header), BytesOf(network)});
}

const Network& BuiltInNetwork() {
  return *reinterpret_cast<const Network*>(kWeightsFile + sizeof(Header));
}

}  // namespace baghchal
