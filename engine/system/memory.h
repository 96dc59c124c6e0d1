// Large blocks of memory, taken straight from the operating system.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "absl/status/statusor.h"
#include "engine/system/resources.h"

namespace baghchal {

// Fails unless `bytes` are available. The error gives both figures.
absl::Status CheckMemoryAvailable(std::uint64_t bytes);

// Zeroed, page-aligned memory, on huge pages where the system offers them.
class LargeBuffer {
 public:
  LargeBuffer() = default;
  static absl::StatusOr<LargeBuffer> Allocate(std::uint64_t bytes);

  template <typename T>
  std::span<T> As() const {
    return {static_cast<T*>(memory_.get()), size() / sizeof(T)};
  }
  std::size_t size() const { return memory_ ? memory_.get_deleter().bytes : 0; }

 private:
  struct Unmap {
    std::size_t bytes;
    void operator()(void* memory) const;
  };

  // Null if the system refuses.
  static void* Map(std::size_t bytes);

  std::unique_ptr<void, Unmap> memory_;
};

}  // namespace baghchal
