#include "engine/system/memory.h"

#include <sys/mman.h>

namespace baghchal {

void* LargeBuffer::Map(std::size_t bytes) {
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return nullptr;
#ifdef MADV_HUGEPAGE
  madvise(memory, bytes, MADV_HUGEPAGE);
#endif
  return memory;
}

void LargeBuffer::Unmap::operator()(void* memory) const { munmap(memory, bytes); }

}  // namespace baghchal
