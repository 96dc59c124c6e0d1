#include "engine/system/memory.h"

#include <sys/mman.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <string>

#include "absl/strings/str_cat.h"
#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

constexpr std::size_t kUnlimited = std::numeric_limits<std::size_t>::max();

std::size_t FreeOnMachine() {
  std::ifstream meminfo("/proc/meminfo");
  for (std::string word; meminfo >> word;) {
    std::size_t kibibytes = 0;
    if (word == "MemAvailable:" && meminfo >> kibibytes) return kibibytes * 1024;
  }
  return kUnlimited;
}

std::size_t LimitIn(const char* control_group_file) {
  std::size_t bytes = 0;
  return std::ifstream(control_group_file) >> bytes ? bytes : kUnlimited;
}

}  // namespace

absl::Status CheckMemoryAvailable(std::size_t bytes) {
  const std::size_t available = std::min({FreeOnMachine(), LimitIn("/sys/fs/cgroup/memory.max"),
                                          LimitIn("/sys/fs/cgroup/memory/memory.limit_in_bytes")});
  if (bytes <= available) return absl::OkStatus();
  return absl::ResourceExhaustedError(absl::StrCat(bytes / kMebibyte,
                                                   " MiB of memory is needed, but only ",
                                                   available / kMebibyte, " MiB is available"));
}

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
