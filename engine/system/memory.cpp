#include "engine/system/memory.h"

#include "absl/strings/str_cat.h"
#include "engine/system/status_macros.h"
#include "messages/engine.h"

namespace baghchal {

absl::StatusOr<LargeBuffer> LargeBuffer::Allocate(std::uint64_t bytes) {
  RETURN_IF_ERROR(CheckMemoryAvailable(bytes));
  LargeBuffer buffer;
  buffer.memory_ = {Map(bytes), Unmap{static_cast<std::size_t>(bytes)}};
  if (buffer.memory_) return buffer;
  return msg::memory_refused(bytes / kMebibyte);
}

}  // namespace baghchal
