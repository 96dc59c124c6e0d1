#include "engine/system/resources.h"

#include "absl/strings/str_cat.h"
#include "messages/engine.h"

namespace baghchal {

absl::Status CheckMemoryAvailable(std::uint64_t bytes) {
  // The check reads several system files, which is not worth it for a small hash table.
  if (bytes <= 32 * kMebibyte) return absl::OkStatus();
  const std::size_t available = AvailableMemory();
  if (bytes <= available) return absl::OkStatus();
  return msg::not_enough_memory(bytes / kMebibyte, available / kMebibyte);
}

}  // namespace baghchal
