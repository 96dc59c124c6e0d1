#include "engine/system/memory.h"

#include "absl/strings/str_cat.h"
#include "engine/system/status_macros.h"

namespace baghchal {

absl::StatusOr<LargeBuffer> LargeBuffer::Allocate(std::uint64_t bytes) {
  RETURN_IF_ERROR(CheckMemoryAvailable(bytes));
  LargeBuffer buffer;
  buffer.memory_ = {Map(bytes), Unmap{static_cast<std::size_t>(bytes)}};
  if (buffer.memory_) return buffer;
  return absl::ResourceExhaustedError(
      absl::StrCat("the system refused ", bytes / kMebibyte, " MiB of memory"));
}

}  // namespace baghchal
