#include "engine/system/memory.h"

#include "engine/system/status_macros.h"
#include "messages/engine.h"

namespace baghchal {

absl::Status CheckMemoryAvailable(std::uint64_t bytes) {
  // The check reads several system files, which is not worth it for a small hash table.
  if (bytes <= 32 * kMebibyte) return absl::OkStatus();
  const std::size_t available = AvailableMemory();
  if (bytes <= available) return absl::OkStatus();
  return msg::not_enough_memory(bytes / kMebibyte, available / kMebibyte);
}

absl::StatusOr<LargeBuffer> LargeBuffer::Allocate(std::uint64_t bytes) {
  RETURN_IF_ERROR(CheckMemoryAvailable(bytes));
  LargeBuffer buffer;
  buffer.memory_ = {Map(bytes), Unmap{static_cast<std::size_t>(bytes)}};
  if (buffer.memory_) return buffer;
  return msg::memory_refused(bytes / kMebibyte);
}

}  // namespace baghchal
