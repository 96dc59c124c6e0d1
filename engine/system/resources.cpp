#include "engine/system/resources.h"

#include "absl/strings/str_cat.h"

namespace baghchal {

absl::Status CheckMemoryAvailable(std::uint64_t bytes) {
  const std::size_t available = AvailableMemory();
  if (bytes <= available) return absl::OkStatus();
  return absl::ResourceExhaustedError(absl::StrCat(bytes / kMebibyte,
                                                   " MiB of memory is needed, but only ",
                                                   available / kMebibyte, " MiB is available"));
}

}  // namespace baghchal
