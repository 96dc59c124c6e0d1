// The memory and cores that this process may use. Its control group, or any group above that, may
// allow less than the machine has, as under systemd, Slurm or Docker.
#pragma once

#include <cstddef>
#include <filesystem>

#include "absl/status/status.h"

namespace baghchal {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

// `root` has the proc and sys folders. Tests give their own.
int CoreCount(const std::filesystem::path& root = "/");
std::size_t AvailableMemory(const std::filesystem::path& root = "/");

// Fails, giving both figures, unless so many bytes are available.
absl::Status CheckMemoryAvailable(std::size_t bytes);

}  // namespace baghchal
