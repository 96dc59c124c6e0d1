// The memory and cores that this process may use. Its control group, or any group above that, may
// allow less than the machine has, as under systemd, Slurm or Docker.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>

#include "absl/status/status.h"

namespace baghchal {

// It has 64 bits even where addresses have 32, so that a request for too much does not wrap around.
inline constexpr std::uint64_t kMebibyte = 1 << 20;

// WebAssembly has none, unless the page is served with special headers.
#ifdef __wasm__
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasThreads = true;
#endif

// `root` has the proc and sys folders. Tests give their own.
int CoreCount(const std::filesystem::path& root = "/");
std::size_t AvailableMemory(const std::filesystem::path& root = "/");

// Fails, giving both figures, unless so many bytes are available.
absl::Status CheckMemoryAvailable(std::uint64_t bytes);

}  // namespace baghchal
