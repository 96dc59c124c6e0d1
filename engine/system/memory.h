// Large blocks of memory, taken straight from the operating system.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace baghchal {

inline constexpr std::size_t kMebibyte = std::size_t{1} << 20;

// Fails, giving both figures, unless the machine and our control group can spare `bytes`.
absl::Status CheckMemoryAvailable(std::size_t bytes);

// Zeroed, page-aligned memory, on huge pages where the system offers them.
class LargeBuffer {
 public:
  LargeBuffer() = default;
  static absl::StatusOr<LargeBuffer> Allocate(std::size_t bytes);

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

  std::unique_ptr<void, Unmap> memory_;
};

}  // namespace baghchal
