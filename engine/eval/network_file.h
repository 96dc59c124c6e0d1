// A file of weights: a header, then a Network byte for byte. See docs/evaluation.md.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/eval/network.h"

namespace baghchal {

inline constexpr std::size_t kWeightsHeaderSize = alignof(Network);

// Errors name the file and what is wrong with it.
absl::StatusOr<std::unique_ptr<Network>> LoadNetwork(const std::filesystem::path& path);
// As in the header of its file.
std::uint64_t ChecksumOf(const Network& network);
absl::Status SaveNetwork(const Network& network, const std::filesystem::path& path);

}  // namespace baghchal
