// The memory and cores that this process may use. Its control group, or any group above that, may
// allow less than the machine has, as under systemd, Slurm or Docker.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

namespace baghchal {

// 64 bits wide even on 32-bit systems, so that a request for too much memory does not overflow.
inline constexpr std::uint64_t kMebibyte = 1 << 20;

// `root` is the parent of the proc and sys folders. Tests pass a fake one.
int CoreCount(const std::filesystem::path& root = "/");
std::size_t AvailableMemory(const std::filesystem::path& root = "/");

}  // namespace baghchal
