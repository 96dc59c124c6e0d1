#include "engine/system/memory.h"

#include <sys/mman.h>

#include "absl/strings/str_cat.h"
#include "engine/system/status_macros.h"

namespace baghchal {

absl::StatusOr<LargeBuffer> LargeBuffer::Allocate(std::size_t bytes) {
  RETURN_IF_ERROR(CheckMemoryAvailable(bytes));
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) {
    return absl::ResourceExhaustedError(
        absl::StrCat("the system refused ", bytes / kMebibyte, " MiB of memory"));
  }
#ifdef MADV_HUGEPAGE
  madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  LargeBuffer buffer;
  buffer.memory_ = {memory, Unmap{bytes}};
  return buffer;
}

void LargeBuffer::Unmap::operator()(void* memory) const { munmap(memory, bytes); }

}  // namespace baghchal
